# How forum players head the parts of a post, and what they say about their own
# orders. Wordings are matched as those of english.yaml are.

headings:
  orders: [orders, order, actions, action, directives, decrees, edicts, commands, instructions, resolved, resolutions, decisions, agenda, to do, todo, to do list, what we do, what we are doing, what i do, what i am doing, what we will do,
    mechanics, mechanical, crunch, the crunch, game stuff, tl;dr, tldr, summary, my turn, our turn, turn submission, ordered as follows, plan for this turn, plans for this turn, "this turn's plan", the plan]
  category: [military, domestic, economy, economic, civil, civic, internal, external, foreign, foreign affairs, foreign policy, home front, infrastructure, industry, production, development, expansion, politics, political, war, warfare,
    projects, new projects, buildings, structures, technologies, techs, build queue, production queue, research queue, construction queue, misc, miscellaneous, other]
  roster: [roster, forces, current forces, army list, order of battle, oob, units, army, armies, troops, garrison, garrisons, positions, unit positions, status, stats, stat sheet, sheet, nation sheet, overview, holdings, assets, inventory, owned, completed, built, researched, known, existing, settlements, cities, towns, population, pop, for reference, reference,
    at a glance, state of the nation, state of the realm, trade routes held, routes held, trade partners, trading partners, treaties, treaties in force, existing routes, active routes, current routes,
    current trade routes, active trade routes, existing trade routes, census, stationed, as of]
  ledger: [purchases, outgoings, treasury, budget, ledger, accounts, accounting, bookkeeping, finances, spending, expenses, expenditure, costs, cost, total, totals, balance, income, resources, res, bank, funds, remaining, starting, ending, opening balance, closing balance, spent, maths, math, plans, plan]
  plans: [not orders, not an order, not actions, wish list, wishlist, ideas, future, future plans, long term, roadmap, road map, goals, notes to self, note to self, reminder to self, draft, drafts, options, maybe, someday, queue, queued, backlog, in progress, ongoing, under way, underway, running, current projects,
    pending, recap, results, previous, old orders, questions, example, template, advice, suggestions, rejected, if i were you, price list, not doing, cannot afford, "can't afford", not this turn,
    timeline, coming soon, completion dates, due dates, what happened, reminders, housekeeping, did not make the cut, "didn't make the cut", year plan, old order]
  story: [fluff, story, lore, rp, roleplay, role play, ic, in character, narrative, prologue, epilogue, chapter, flavour, flavor, flavour text, flavor text, history, chronicle, interlude]
  remark: [ooc, out of character, "o.o.c."]
  edit: [edit, edited, eta, update, correction, amendment, addendum, ps, "p.s.", "p.s", pps]
  note: [note, notes, nb, "n.b.", gm note, note to gm, note for gm, btw]
  padding: [current, phase, list, section, report, at start of turn, at the start of the turn, start of turn, end of turn, after this turn, after these orders, after orders, after moves, after actions]

cues:
  alters: [make that, make it a, make it two, make it one, make it three, make it just, make it only, scratch that, strike that, cancel that, forget that, scrap that, ignore that, belay that, change that, swap that, switch that, disregard that, drop that, skip that,
    i meant, no wait, "no, wait", wait no, "wait, no", on second thought, on second thoughts, second thoughts, changed my mind, change of plan, change of plans, change of heart, never mind, nevermind, nvm, should read, should say, or rather,
    just kidding, only kidding, only joking, just joking, jk, ignore this, disregard this, that should be, that should have been, on reflection, "wait, that", "actually, no", actually no, take that back, forget it, meant to say, meant to write,
    thinks better, thought better, changes her mind, changes his mind, changed her mind, changed his mind, says no, said no, countermands, countermanded, overrules, overruled, vetoes, vetoed,
    "defeated,", motion defeated, motion fails, motion lost, not carried]
  may alter: [instead, actually, rather, should, make it, make them, make the, put it, put them, change, swap, switch, better, prefer, i mean, correction, oops, only, just one, just two, just 1, just 2, not the, do not, dont, hold off, leave, keep, skip, drop, maybe, reduce, or]
  edited: [changed the, changed my order, changed order, changed action, changed from, changed to, changed it, changed a, i changed, have changed, swapped, switched, fixed, corrected, typo, typos, spelling, formatting, added, removed, replaced, reworded, clarified, tidied, updated, edited to, edited for, originally, was, had, struck, crossed out, unchanged, are the same,
    took out, taken out, deleted, moved the]
  undoes: [ignore, disregard, scrap, cancel, cancelling, canceling, replace, replaces, replacing, supersede, supersedes, forget, withdraw, withdrawing, retract, retracting, void, override, overrides, scratch, rescind, revoke, bin, take back, throw out, instead of,
    none of this, none of that, none of the above, orders withdrawn, orders cancelled, orders canceled, orders retracted]
  earlier post: [my orders, my order, my actions, my action, my post, my last post, my previous, my earlier, my first, my second, my third, my last, my old, my other, my original, previous orders, earlier orders, old orders, those orders, these orders, the orders, all orders, original orders, previous post, earlier post, last post,
    previous actions, earlier actions, the above, orders above, post above, above orders, all that, all of that, everything i, what i posted, what i said, what i wrote, action 1, action 2, action 3, order 1, order 2, order 3, first action, second action, third action, last action, first order, second order, third order, last order,
    the first one, the second one, the third one, the last one, "monday's", "tuesday's", "wednesday's", "thursday's", "friday's", "saturday's", "sunday's", "yesterday's", none of this, none of that,
    none of the above, the lot, all of it, the whole lot, the whole thing, orders withdrawn, orders cancelled, orders canceled, orders retracted]
  partly: [my order, my action, my second, my third, action 1, action 2, action 3, order 1, order 2, order 3, first action, second action, third action, last action, first order, second order, third order, last order, one of, the first one, the second one, the third one, the last one, number 1, number 2, number 3]
  replaces: [new orders, revised orders, replacement orders, updated orders, corrected orders, amended orders, these replace, this replaces, these supersede, this supersedes, use these instead, these instead, starting over, from scratch]
  afterthought: [also, forgot, almost forgot, nearly forgot, in addition, additionally, one more thing, oh and, "oh, and", on top of, as well, add to, adding, lastly, finally, last action, third action, free action, one left]
  passing: [i pass, we pass this, will pass this, pass this, passes this, passing this, pass for, pass the turn, pass my turn, no orders, no actions, no action this, no moves this, skip this, skipping this, skip my turn, skip me, skipping my turn, do nothing, does nothing, doing nothing, sit this one out, sitting this one out, sits this one out, sit this turn out, nothing this turn, nothing this week, nothing from me,
    skipping turn, skip turn, passing turn, pass on turn, passing on turn, sitting out]
  postponed: [orders later, orders to follow, orders will follow, orders to come, orders coming, orders tomorrow, orders soon, orders in a later, orders in another, orders in a separate, orders in my next, orders will come, orders will be, orders tonight, orders on, orders by, orders when, orders after, orders once, no orders yet, no actions yet,
    actions later, actions to follow, actions will follow, actions to come, actions coming, actions tomorrow, actions soon, post orders, post my orders, post actions, post my actions, placeholder, reserved, orders sent, sent by pm,
    no orders ready, nothing to process, still thinking about mine, still in my head, watch this space, filling these in, fill these in, will fill in, will edit in, mine will be up, mine tomorrow,
    mine later]
  story only: [fluff only, only fluff, just fluff, pure fluff, lore only, only lore, just lore, story only, just story, just a story, rp only, just rp, flavour only, flavor only, just flavour, just flavor, no orders here, no orders in this, not an order post, not orders yet, none of this is an order, these are not orders, this is not an order,
    not my orders]
  chatter: [hi, hello, hey, sorry, thanks, thank you, thx, cheers, apologies, lol, haha, fluff, gm, good luck, glhf, see you, that is all, that is it, "that's it", "that's all", thats it, thats all, "that's me", end of turn, end turn, end of orders, end of line, end of message, end of transmission, end transmission, end of post, end of report, done, signed, regards, yours, long live, glory to, hail, i hope, hope that, hope this, hope it, all the best, best wishes, hope the, hope my, hope you, tell me if, god save, let me know, phew, ugh, edit, typo, phone, busy, exams, sent from,
    what a, by the way, btw, good game, gg, have fun, nice one, well played, great update, nice update, good turn, short one, quick one, signing off, over and out, so it is written, so be it, by order of,
    congrats, congratulations, well done, grats, any other business, bye, let me just say that, let me say that]
  tally: [total, left, leftover, left over, remaining, remain, remains, in the bank, banked, treasury, balance, spent, income, population, saved, saving, save, unspent, in reserve, rolled, rolls, roll, dice,
    start the turn with, begin the turn with, end the turn with, leaves me with, leaves us with, what is left, what remains]
  hearsay: [says that, say that, said that, they say, it says, is said, rumour, rumours, rumor, rumors, rumoured, rumored, gossip, legend, legends, heard that, hear that, i hear, in the dreams, dreams that, dreamt, dreamed, imagine, imagines, suppose that, if i were, you should, you could, you might, you can, you would, my advice, i suggest, i would, for example, prophecy, in the song, in the play, pretend, every year, every spring, every morning, every summer, every autumn, every winter, every day, every night, every evening, each morning, each night, each year, always, usually, often, sometimes,
    someone should, somebody should, part of me, some say, people say, say we should, says we should, thinks we should, argue that, argues that, insists that, claims that, believes that, "tip:", pro tip, "hint:", a tip,
    i move that, i propose that, you ought, you really ought, you really should, "e.g.", idea of, is said to, are said to, we expect that, in their dreams, in his dreams, in her dreams, word is,
    word has it, has it that, reckons, swears that, apparently, overheard, whispers that, reports say, tells us that, news that, writes that, write that, word that, are saying, is saying,
    from what i can see, from what i hear, in the dream, in a dream, in its dream, a saying, proverb, the usual opening, i gather, says i should, said i should, thinks i should, said to be,
    tell how, tells how, story of how, tale of how, prediction time, sing that, sings that]
  musing: [my prediction, i predict, i bet, hypothetically, thinking out loud, thinking aloud, tip for, tips for, advice for, "tip:", pro tip, just for fun, "don't count", do not count, let us say, "let's say",
    your best bet, since you asked, if i were you, my advice, in your shoes, in your place, word is that, calling it now, i dare you, i dare u, just to confirm, just musing, prediction time] # holds for the rest of the row
  wondering: [can i, can we, could i, could we, may i, am i, are we, do i, do we, does it, does a, does the, is it, is that, is there, would it, would that, will it, should i, should we, how many, how much, how do, how does, how far, how long, what if, what happens, what does, what is, why is, why do, why does, whether, wonder, wondering, anyone know, quick question,
    question for, rules check, rules query]
  awaits: [ready, finished, finishes, complete, completed, completes, done, built, accepted, agrees, agree, afford, money, funds, safe, clear, falls, able,
    acceptance, approval, completion, success, failure, accepts, arrives, researched]
  writing: [post, fluff, story, lore, rp, roleplay, write up, writeup, prose, chapter, details, effort, art, picture, map]
  henceforth: [now, henceforth, from this day, from now on, from today]
  profile: [nation, nation name, country, kingdom, faction, leader, leaders, ruler, flag, race, races, ethics, temperament, climate, motto, player]
  choice: [one of the following, one of these, one of those, "either:", backup, fallback, plan b, alternatively, "otherwise", failing that, decide between, choose between, torn between, pick one, choose one, whichever, cannot decide, "can't decide", "gm's pick", "gm's choice", your pick, your choice, option a, option b, option 1, option 2]
  borrowed: [wrote, posted, orders were, actions were, i did, we did, i ordered, if i were you, you should, you could, i would do, my advice, for example, "e.g."]
  recalls: [remember, remembers, remembered, recall, recalls, recalled, memory, memories, they tell, years back, years before, years since, the day, in his youth, in her youth, grandfather, grandmother, ancestors, history, recap,
    the report, the update, the map, gm, mistake, my orders, my order, last spring, last summer, last autumn, last winter, last season, his reign, her reign, came to the throne, century, centuries,
    should have, could have, would have, hindsight, chronicles, generations, in those days]
  spending: [spending, expenses, expenditure, spent, purchases, outgoings]
  recap: [summary, tl;dr, tldr, in short, in summary, to sum up, so basically, in other words]
  retracts: [forget, scratch, cancel, scrap, skip, drop, ignore, disregard, can wait, will have to wait, is off, are off, is cancelled, is canceled, leave out, hold off, call off]
  provisional: [only a draft, just a draft, do not run, "don't run", none of these orders, tentative orders, draft orders, provisional orders, not final]
  polite: [please, pls, plz, kindly, my, me, our, us, i would like, i would love, i would also like, i would prefer, as always, if you would, if you could, if you can, i would be grateful,
    i would also be grateful, i would appreciate, i would be obliged, i would be glad, respectfully, humbly, ta, thanks, thank you, cheers]
  as before: [same as last, as last turn, as last week, like last turn, like last week, same as before, same orders, same as usual, repeat last, repeat my, repeat previous, the usual]
  settled: [done, already done, complete, completed, finished, already built, already researched, cancelled, canceled, called off, scrapped, withdrawn, void, on hold, postponed, failed,
    removed, deleted, old, example, an example, just an example, only an example, refused, rejected] # alone, at either end of a line
  above: [the above, orders above, above orders, all that, all of that]
  detail: [type, tile, name, level, location, where, from, to, partner, terms] # of the order on the row above
  # What a table's column puts before each of its cells.
  column from: [from, origin, start, source]
  column to: [to, destination, dest, end, finish, goes to]
  column cost: [cost, price, res, resources, spend]
  column x: [count, qty, quantity, amount, number of]
  column level: [level, lvl]
  column named: [name]
  column aside: [notes, note, why, reason, comment, comments, remarks, effect, purpose]
  column plain: [action, actions, order, orders, slot, what, where, who, unit, units, target, type, item, detail, details, location, place, tile, project, category, settlement,
    structure, building, tech, technology, design, partner, nation, town, city, terms, with, troops, force, army, thing, task]
