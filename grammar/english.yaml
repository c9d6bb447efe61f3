# The English that every game shares. A ruleset's own wording is preferred to
# this, and the longest wording to a shorter one. Case, accents and hyphens do
# not matter, and contractions are spelt out before they are looked up.

tags:
  # Roles.
  from: [from, out of, off of, frm, fr., starting at, starting from, starting in, departing]
  to: [to, into, onto, unto, in to, on to, as far as, bound for, destination, dest, all the way to, up to the,
    ending on, ending at, ending in, ending up on, ending up at, stopping at, stopping on, arriving at]
  at: [at, in, on, upon, inside, within, around, round the, atop, location]
  with: [with, w/, using, along with, together with, alongside, accompanied by, escorted by]
  via: [via, through, thru, across, by way of, passing through]
  for: [for, in exchange for, in return for]
  by: [by, led by]
  as: [as]
  against: [against, vs, vs., versus]
  near: [near, toward, towards, next to, beside, behind, beyond, close to, adjacent to, outside, along, past, over the, above the, away from, about, regarding, concerning, "re:",
    north of, south of, east of, west of, north east of, north west of, south east of, south west of, in the direction of, between, under, beneath, among, throughout, like,
    closer to, nearer to, nearer, clear of, out of reach of, out of range of, out of the way of, far from, further from, farther from, avoiding, bypassing, skirting, in support of, in front of, ahead of, in sight of, within reach of, in range of, within range of,
    on the way to, on their way to, on its way to, en route to, short of, facing, opposite, bordering, overlooking,
    close by, by order of, by command of, on the orders of, on the order of, by decree of, under the command of, amid, amidst, northeast of, northwest of, southeast of, southwest of, at the end of,
    by the end of, at end of, by end of, halfway to, half way to, most of the way to, part way to, partway to]
  named: [named, called, name, name it, names it, naming it, name is, name will be, call it, calls it, calling it, known as, by the name of, with the name, under the name,
    dubbed, christened, christen it, titled, entitled, to be named, to be called, to be known as, which we name, which we call, which we will call, which will be called,
    which will be named, which shall be called, which shall be named, name the place, name the town, name the city, name the settlement, call the place, call the town, call the city, call the settlement,
    name shall be, its name shall be, its name will be, its name is, under the name of, with the name of, to be styled, styled, she is called, it is called, it will be called, it shall be called,
    going by the name of, to bear the name, bearing the name, which we christen, give it the name, gives it the name, giving it the name, given the name, gets the name, takes the name, we are naming,
    which we are calling, that we are calling, we are naming it, we are calling it, designation, designated]
  instead: [instead of, in place of, replacing, replaces, to replace the policy, rather than, which replaces, in lieu of, in favour of, in favor of]
  of: [of]

  # Determiners and amounts.
  the: [the, this, that, these, those, said, his, her, its]
  a: [a, an, a single, a lone]
  extra: [another, one more, an extra, an additional, a further, a second, yet another]
  ours: [our, my, our own, my own]
  theirs: [their, enemy, enemies, hostile, your, ur]
  each: [each, every, apiece, per, each of, every one of, ea]
  all: [all, whole, entire, every last, every single, the full]
  both: [both]
  half: [half]
  rest: [rest, remaining, other, others, remainder]
  open: [some, several, a few, few, many, as many, as much, most, lots, loads, a bunch, a handful, a lot, max, maximum, enough, any, at least, at most, hundreds, thousands, dozens,
    plenty, a number of, multiple, numerous, part of, a part of, the bulk of, the majority of, a portion of, a fraction of, a chunk of, a small group of, a large group of, a small force of, a large force of, nearly all, almost all, a load of, a ton of, tons of, a horde of,
    more than one, more than two, however many]

  # Pronouns.
  we: [we, i, us, me, ourselves]
  you: [you, u]
  they: [they, them, themselves, the same, those same, these same]
  it: [it, itself, thereto]
  there: [there, here, that tile, this tile, the tile, their tile, its tile, our tile, own tile, their own tile, its own tile, current tile, their current tile, its current tile, same tile, the same tile,
    new tile, their new tile, that hex, their hex, the hex, that square, their square, the square, that spot, the spot, on the spot, in place, their position, its position, our position, position, positions,
    current position, their current position, new position, their new position, their location, their current location, current location, the area, the site, their surroundings, surroundings,
    where they stand, where they are, where it stands, where it is, where they end up, where they stop, where they land, where they arrive, where it lands, wherever they are, wherever they end up,
    they are standing on, they stand on, they are on, it is standing on, it stands on, it is on, they end up on, they land on, they arrive on, they occupy, their ground, its ground, our ground, the ground,
    therein, thereon, same place, the same place, that place, at destination, at their destination, at its destination, where they come to rest, wherever that puts them, wherever that leaves them]
  another: [ditto, likewise, same for, same in, same again, the same for, the same in, do the same, one too, same, same as above, same thing, as above, the same again, and again, repeat that, do it again, do that again]
  turns: [turn, turns, week, weeks, year, years]

  north: [north, n, northward, northwards, northerly, due north]
  south: [south, s, southward, southwards, southerly, due south]
  east: [east, e, eastward, eastwards, easterly, due east]
  west: [west, w, westward, westwards, westerly, due west]
  northeast: [northeast, north east, ne, north eastward, north eastwards, northeastward, northeastwards]
  northwest: [northwest, north west, nw, north westward, north westwards, northwestward, northwestwards]
  southeast: [southeast, south east, se, south eastward, south eastwards, southeastward, southeastwards]
  southwest: [southwest, south west, sw, south westward, south westwards, southwestward, southwestwards]

  # Auxiliary verbs.
  be: [be, is, are, am, being, seems, seem, looks, feels, sounds, thats, theres, im, were to be,
    is mine, are mine]
  was: [was, were, had, been, did, used to, wanted to, hoped to, had planned to, could have, would have, should have, might have, i meant to, we meant to, shouldve, couldve, wouldve, shoulda]
  have: [have, has, having, got, ive]
  will: [will, shall, must, should, gonna, wanna, gotta, imma, ima, ill, is to, are to, am to, going to be, want to, wants to, wish to, wishes to, would like to, would love to, intend to, intends to, plan to, plans to,
    mean to, need to, needs to, have to, has to, got to, ought to, decide to, decides to, decided to, choose to, chooses to, chosen to, elect to, elects to, resolve to, resolves to, resolved to,
    opt to, opts to, vote to, votes to, voted to, try to, tries to, attempt to, attempts to, time to, is time to, "'s time to", about to, will have to, would like, want, wants,
    should like, should also like, would also like, should like to, would also like to, put me down for, put us down for, sign me up for, determined to,
    spend one action, spend an action, spend my action, spend our action, can now, can finally, would be honoured to, would be honored to, would be happy to, would be glad to, would be pleased to, would be delighted to,
    is next, comes next, is up next, is pleased to, are pleased to, am pleased to, is happy to, are happy to, is glad to, are glad to, is delighted to, choosing to, has agreed to, have agreed to,
    is high time, i mean to, we mean to, had better]
  can: [can, could, would, cannot wait to, used to be able to]
  do: [do, does, doing, need, needs, deserves, deserve, costs us, means, think, hope, know, feel, love, hate, guess, reckon, believe, helps, works, leaves us, leaves me, fancy]
  bid: [let, lets, "let's", let us, order, orders, command, commands, instruct, instructs, decree, decrees, tell, tells, direct, directs, bid, bids, authorise, authorises, authorize, authorizes, resolved that, "resolved, that",
    is ordered, are ordered, has been ordered, have been ordered, has ordered, have ordered, is told, are told, has decreed, have decreed, has commanded, have commanded, is instructed, are instructed,
    have orders, has orders, receive orders, receives orders, get orders, gets orders, gives the order, give the order, gives orders, it is our will that, it is my will that, it is decreed that,
    be it known that, see to it that, see that, now i can, now we can, given leave to,
    it is ordered that, it is hereby ordered that, it is hereby decreed that, it is resolved that, it is decided that, it has been decided that, it is agreed that, be it enacted that,
    be it further enacted that, be it decreed that, be it further decreed that, be it resolved that, be it further resolved that, it is our will and pleasure that, it was agreed to, it was agreed that,
    it was decided to, it was decided that, it was resolved to, it was resolved that, decided that, "decided, that", is charged with, are charged with, is tasked with, are tasked with, be so good as to,
    be so kind as to, are hereby instructed, are further instructed, are hereby ordered, is hereby ordered, are hereby directed, is hereby directed, are hereby commanded, is hereby commanded,
    charges and commands, it was further resolved that, it is further resolved that, it is further ordered that, it is further decreed that, it was also resolved that, it was also agreed that,
    it was further agreed that, it was also agreed to, it was also decided to, moved and carried, "moved and carried, that", moved and carried that, notice is hereby given that, notice is given that,
    notice is likewise given that, notice is further given that, confirms that, confirm that, announces that]
  bade: [ordered, commanded, instructed, decreed, told, directed, authorised, authorized, tasked]

  # Marks of mood and time.
  not: [not, never, no, neither, dont, wont, cant, cannot, doesnt, didnt, isnt, arent, shouldnt, nobody, no one, refuse, refuses, refused, decline, declines, declined, reject, rejects, turn down, turns down,
    avoid, refrain from, without, except, excluding, apart from, other than, unable to, too early, too late, too poor, too soon, decided against, hold off, holding off, postpone, forbid, forbids, forbidden,
    wait to, waiting to, save up to, saving up to, saving to, save up for, saving up for, saving for, save for, under no circumstances, on no account, in no way, by no means, fail to, fails to, failed to,
    forgot to, forget about, no need to, no point, unwilling to, stop short of, was going to, were going to, was gonna,
    too expensive, too costly, too risky, out of the question, madness to, folly to, foolish to, unwise to, suicide to, pointless to, a mistake to, resist the urge to, lack the, lacks the, know better than to,
    thought about, thought of, was defeated, was rejected, was voted down, is rejected, is denied, is refused, forgo, forgoes, forego, defer, defers, put off, puts off, pass on, do without,
    does without]
  nothing: [nothing, none, n/a, nil, nada, zilch, unused, no change, skip, skipped, nowhere, blank, nope, unchanged, no thanks, absolutely not, no changes, unnecessary, not needed, not this time]
  vague: [somewhere, anywhere, someplace, wherever, whatever, something, anything, someone, random, roughly, approximately, or so, ish, tbd, tba, tbc, etc, as possible, as far as possible, as we can, as i can, as they can,
    or more, or fewer, or less, a bit, as necessary,
    leaving a rearguard, leaving a rear guard, leaving a garrison, leaving a guard, leaving a token,
    up to the limit, to the limit, as often as, as many times as, however much, some kind of, some sort of, somewhere between, anywhere between, anything between]
  hedge: [maybe, perhaps, probably, possibly, might, may, preferably, ideally, either, tentatively, provisionally, thinking of, thinking about, considering, consider, tempted, leaning, hope to, hoping to, hopes to,
    dream of, dreams of, threaten to, threatens to, pretend to, pretends to, prepare to, prepares to, preparing to, ready to,
    long to, longs to, yearn to, yearns to, itch to, itches to, itching to, eager to, keen to, hesitate to, hesitates to, fear to, fears to, afraid to, offer to, offers to, beg to, begs to, vow to,
    vows to, swear to, swears to, promise to, promises to, urge, urges, urged, advise, advises, advised, suggest, suggests, suggested, recommend, recommends, debate, debates, ponder, ponders, mulling,
    not sure, unsure, tentative, likely, nobody expects, no one expects, hypothetically, in theory, theoretically, yearn for, yearns for, long for, longs for, budget for, petition for, petitions for,
    clamour for, clamours for, clamor for, clamors for, reconsider, feint, feints, pretend, supposed to]
  change: [make that, scratch that, strike that, cancel that, forget that, belay that, change that, i mean, i meant, no wait, "no, wait", wait no, "wait, no", on second thought, on second thoughts, or rather, never mind, nevermind, nvm, correction,
    just kidding, kidding, jk, j/k, only joking, just joking, scrap that, ignore that, ignore this, disregard this, disregard that, but no, "no, make it"]
  rather: [instead, actually, rather, would be better, is better, make it]
  later: [next turn, next week, next year, next month, next time, next round, later, later on, eventually, someday, some day, one day, in future, in the future, future, future turns, later turns, the turn after, turn after next,
    in a few turns, in two turns, in a couple of turns, down the line, down the road, long term, another turn, some other, following turn, the following turn, tomorrow,
    can wait, will have to wait, must wait, has to wait, in two or three turns, in three turns, in a turn or two, in a few weeks, in a couple of weeks, in two weeks, some time after that, by then,
    after that turn, in a later turn, a later turn, in a future turn, a future turn, a later week, the week after, the year after, the month after, in the coming turns, in coming turns,
    in the coming weeks, in turns to come, in weeks to come, next wk]
  earlier: [last turn, last week, last year, last month, last time, last round, previous turn, previously, ago, already, yesterday, once upon a time, long ago, so far,
    centuries ago, in the old days, in those days, in ancient times, in ages past, back then, as a child, as a boy, as a girl, last wk]
  now: [this turn, this week, this round, this season, this cycle, this month, this time, today, for now, for this turn, for this week, for the week, for the turn, hereby, as of today, as of now,
    as of this turn, this wk, this year]
  paired: [respectively]
  far: [as far as they, as far as it, full speed, top speed, full move, full movement, full distance, full range, flat out, all the way] # vague, if no place is named
  again: [again, once more, once again]
  ongoing: [ongoing, continue, carry on with, continued, continuing, continues, cont, cont., contd, still, in progress, underway, under way, carries on, carried over, remains, finishing, finishes, completes, turn left, turns left, turn remaining, turns remaining, turn to go, turns to go, wip,
    turn to run, turns to run, more turn to run, more turns to run]
  wish: [can you, could you, would you, will you, ask you to, asks you to, request that you, requests that you, ask that you, asks that you, would like you to, can u, could u, would u, will u] # a request if it is polite, else a question
  asking: [can you please, could you please, would you please, will you please, could you kindly, can i please, could i please, can we please, could we please, please can you, please could you, please can i, please can we,
    grateful if you could, grateful if you would, obliged if you would, obliged if you could, appreciate it if you could, would you kindly, would you mind, do you mind, would appreciate it if,
    would also appreciate it if, may i ask you to, can i ask you to, could i ask you to]

  # Joints.
  comma: [where, whereupon, with the aim]
  and: [and, plus, as well as, while, whilst, meanwhile, and also,
    at the same time as, at the same time]
  then: [then, afterwards, afterward, after that, after which, after this, "after,", followed by, before, thereafter, subsequently, finally, lastly, once there, when there, on arrival, upon arrival, on arriving, from there,
    which also, which then, which will also, which will then, when he gets there, when she gets there, once he gets there, when it gets there, once it gets there]
  but: [but, however, though, although, yet]
  or: [or, nor, and/or, alternatively]
  so: [so, therefore, thus, hence, as a result, which means, which is why, that is why, which i think means, that means, that also means, this means]

  # Words that open a purpose, a reason or a condition.
  purpose: [in order to, so as to, with orders to, with a view to,
    intending to, planning to, aiming to, with the intent to, with the intention to, with the aim of, with the intention of, with the intent of, with the goal of, with the object of]
  reason: [because, since, cause, cos, cuz, coz, bc, b/c, so that, so we can, so i can, so they can, so it can, which, in case, just in case, lest, as befits, thanks to, due to, owing to, given that, seeing as, now that, hoping, hopefully,
    in the hope, in hopes, in preparation, in response, in honour of, in honor of, in memory of, in the name of, for the sake of, for the glory of, despite, regardless, no matter, even if, even though, as if, see if, see whether, check if, to see, to find out,
    let me know, tell me if, correct me, sorry if, shout if, apologies if, not sure if, if i am right, if my maths, if my math, if my sums, if i counted, if you please, if you would, if you do not mind, if that makes sense, if anyone asks,
    whatever the, whatever it costs, whatever it takes, meant to, intended to, aimed at, designed to, effect, intent, goal, aim, purpose, reason, topic, ready for, ready by, ready next, due, before the, before they, before it, before winter,
    before anyone, before someone, before somebody, while the going, while we can, while we still, while they are at it, while we are at it, while it lasts, gives, giving us, grants, unlocks, requires, prereq, prerequisite,
    for a total of, making a total of, whatever that costs, whatever it may cost, as a step, as a first step, as a prerequisite, effective, with effect from,
    with an eye to, with an eye on, to see if, to find out if, to ask if, to ask whether, to check if, asking if, asking whether, whether or not, whether they, if it is the last, "if it's the last",
    unlike, let me know if, although i would, though i would, much as i would, much as we would, if that is ok, "if that's ok", if thats ok, if that is okay, "if that's okay", "if that's alright", "if that's all right", if nobody minds,
    whereby, with orders not to, letting us, letting me, this lets, that lets, which lets, allowing us, allowing me, enabling, this allows, this enables, this opens up, opens up, paving the way, in advance of, needed to, needed for, required for, required to,
    whereas, the better to, whatever comes, whatever anyone, whatever they, whatever you, "idea:", "hope:", your call on the, effect up to you, effects up to you, meaning, ready end of,
    ready at the end of, ready at end of, done end of, or no, if only to, if only because, if only for, if only so, if nothing else, seeing that, all being well, not that, god willing, gods willing,
    if it helps, if that helps, if it matters, if that matters, if you care, if anyone cares, if memory serves, or is it, if it is not too much trouble, "if it's not too much trouble",
    if it is no trouble, "if it's no trouble", if i may, in light of, in view of, if that counts, if it counts, if that is any use, if you use them]
  if: [if, only if, unless, provided, provided that, providing, as long as, so long as, assuming, on condition, on the condition, in the event, in case of, otherwise, else, failing that, depending, depends, subject to, pending, conditional on, contingent on,
    whichever, your choice, your call, your pick, you choose, you pick, you decide, up to you, "gm's choice", gm choice, "dealer's choice", surprise me, have not decided, havent decided, undecided, funds permitting, resources permitting, only when, only after, only once, where possible, when possible, as needed,
    money permitting, time permitting, weather permitting, space permitting, cash permitting, budget permitting, in which case, in that case, should that fail, barring, with any leftover, with any spare,
    with whatever, with what is left, with anything left, if possible, where affordable, as funds allow, as resources allow, fallback, fall back plan, backup, back up plan, backup plan, plan b, contingency,
    optional, optionally, "alternative:", "alt:", conditional, "standing order:", and you will,
    until i run out, until we run out, until the money, until the treasury, until broke, until i am broke, until we are broke, until i cannot, until we cannot,
    supposing, presuming, iff, resources allowing, funds allowing, the moment, the instant, the minute, at the first sign, with all remaining resources, with all my remaining, with all our remaining, with the rest of my, with the rest of our, until the gold, until the resources, until funds, until resources,
    except if, except when, not if, but only with, only with spare, should funds, should resources, should money, had i the, had we the, on the assumption, dependent on, dependant on, with the leftover, with the spare, with leftover, with any remaining,
    flip a coin, toss a coin, coin flip, coin toss, in case that]
  when: [when, once, whenever, until, till, til, as soon as]
  after: [after,
    in addition to, on top of, besides]

  # Words that are dropped before a tile: "hex C7".
  tile: [tile, hex, square, cell, grid, coordinates, coords, space]

  # Prices.
  money: [resources, resource, res, res., r, rs, rp, coins, coin, credits, crowns, k]
  yield: [population, pop, pops, income, food] # counted beside a price, but no part of it
  cost: [cost, costs, costing, price, total, at a cost of]
  spend: [spend, pay, invest, allocate]

  # Words that change nothing, but show that a thing does not exist yet.
  fresh: [new, fresh, more, extra, additional, further, brand new, newly, freshly]
  # Words that change nothing.
  filler: [please, pls, plz, kindly, also, too, as well, just, simply, only, now, immediately, at once, right away, straight away, asap, quickly, gladly, happily, officially, formally, duly, promptly, swiftly,
    together, straight, directly, diagonally, right, back, over, out, up, down, off, forward, forwards, onward, onwards, ahead, away, currently, presently, very, really, definitely, certainly, obviously, of course, naturally, additionally, furthermore,
    ok, okay, alright, well, oh, ah, um, hmm, hm, yes, yeah, yep, anyway, anyways, anyhow, lol, basically, firstly, secondly, thirdly, next, last, final, henceforth, forthwith, from now on, at last, in the end, back home, in addition, for good measure, as planned, as promised, as agreed, as usual, free, free action,
    who, who are, who is, that are, that is, which are, which is, standing, stationed, located, based, sitting, positioned, posted at the, garrisoned, waiting at the, stand, stands, left, existing, available, go ahead and, do not forget to, remember to, be sure to, why not,
    i think, i guess, i suppose, i reckon, i own, we own, i have got, we have there, i have there, we have got, everyone else, everything else, all else, of ours, of mine, no refund, no cost, no action, no action cost, mr., mrs., st., dr., e.g., i.e., approx., no.,
    to the last man, to the death, at all costs, for me, for us, "type:", "location:", "target:", personally, by contrast, at dawn, at dusk, at first light,
    uh, er, erm, eh, thx, thanks, ta, cheers, from this day, from this day forward, from today,
    not only, not just,
    waste no time in, wastes no time in, waste no time and, wastes no time and, lose no time in, loses no time in, spare no expense to, spares no expense to, not forgetting to, might as well, may as well, either way,
    and nothing else, saddle up and, saddles up and, mount up and, mounts up and, pack up and, packs up and,
    as quickly as possible, as fast as possible, as soon as possible, one way or another, rain or shine, like it or not, believe it or not, on the home front,
    non stop, full stop, end of story, with immediate effect, effective immediately, as always, as ever, regardless of cost, evenly, in law, it seems,
    likewise the, of the realm, of the land, of the nation, of the state, at the moment, for the moment, at present, graciously, solemnly, proudly, calmly, last of all, first of all, to begin with, to start with, for starters, to finish, last but not least, on top of that,
    with all speed, with all haste, with all possible speed, with all possible haste, come rain or shine, one way or the other, at any price, at any cost, naturally enough, fair enough, sure enough,
    oddly enough, funnily enough, once and for all, in a hurry, in haste, at long last, "everyone's", "everybody's", "nobody's", "anyone's", "no one's", posted, camped, encamped, quartered, billeted,
    for a change, in other news, in the meantime, most important of all, above all, that done, with that done, stop asking, end of transmission, eot, of my own invention, of our own invention,
    of my own devising, of our own devising, of my own design, of our own design, of my own, of our own, refund or no refund, if you would be so good, if you would be so kind, into effect, into force,
    "edit:", whatever happens, come what may, respectfully, humbly, "choice:", "choice -", capture choice, bye, see you next week, see you next turn, see u next week, see u next turn, free of charge,
    tbh, ngl, omg, lmao, btw, honestly, exactly, precisely, end transmission, left behind, that stayed behind, who stayed behind,
    that same morning, that same day, that same evening, that same night, that very morning, that very day, that very night, we have running, i have running, we have going, i have going, a bit of a,
    for the same reason, for that reason, for this reason, p.s., p.p.s., n.b., as follows, go big or go home]

  # Verbs that are only flourish after an order.
  idle: [wait, watch, rest up, pray, look, keep watch, keep an eye, stand watch, stand ready, stand by, see, hope for, enjoy, celebrate, cheer, sing, feast, sleep, eat, drink, relax, smile, wave, laugh, listen, observe, await, report, say, greet, show, teach, remind, help, support, feed,
    boost, protect the people, prepare, brace, join, meet, link up, replace, make good, make sure, make room, make up, make way, make camp, make themselves, make them, ensure, deter, discourage, block, stop them, cover, get ready, get closer, have a look, take a look, take in, take the air,
    save, hoard, bank, grow, increase, encourage, honour, honor, please the, appease, impress, scare, frighten, annoy, warn, welcome, win, finish, be done, call it a day, cross my fingers, stretch, avenge, punish, crush them, drive them, kill them, give them, leave it at that,
    point, gaze, stare, glance, write, signal, shout, call out, get a better, get a good, get a look, get a view, get a feel, take it,
    back up, shore up, bolster, relieve, keep an eye on, keep tabs, miss, envy, admire, lack, fear, regret, covet, eye, mention, discuss, ignore, delay, mock, doubt, distrust, possess, boast,
    benefit, rely, afford, praise, thank, blame, dislike, like the look, crave, desire, imagine, contemplate, understand, resent, curse, mourn, toast, salute, face, glare, peer,
    squint, listen out, shake, nod, belong, lie, matter, suit, beat, enclose a, enclose herewith]
  # Verbs of doing that a game may have no order for. In a list they are asked about.
  deed: [assassinate, sabotage, poison, spy, infiltrate, bribe, summon, sell, buy, purchase, give, gift, donate, lend, borrow, loan, disband, dismiss, demolish, dismantle, repair, heal, rename, burn, blockade, declare war, ally, annex, claim, cede, tax, steal, kidnap, execute, sacrifice, marry, crown, appoint,
    patrol, escort, merge, combine, equip, arm, promote, evacuate, surrender, terraform, cast, harvest, hunt, forage, chop, bombard, smuggle, hide, intercept, follow, chase, pursue, load, unload, board, embark, throw a, host a, hold a, repeat,
    embargo, raid, invade, convert the, drain, irrigate, consecrate, denounce, threaten, demand, ransom, release, exile, banish, resettle, pull down, tear down, knock down, take down, wreck, torch, ban,
    outlaw, downgrade, lease, veto, unlearn, accelerate, speed up, hurry up, set aside, put aside]
  # Adjectives that may open an order with no verb: "Sturdy walls in Kesh".
  plain: [sturdy, stout, solid, thick, big, nice, fine, proper, mighty, modest, small, little, shiny, lovely, humble, royal, simple, basic, cheap, quick, overdue, trusty, handsome, splendid, magnificent, huge, massive, decent, old, plain, strong, high,
    brave, loyal, noble, bold, sweet, long, dull, boring, important, urgent, civil, public, national, main, minor, major, good, great, grand, tall]
  # Real words that are one letter from a likely name or verb, and so are no typo.
  common: [accent, advanced, advice, arise, armor, armour, arms, army, attach, attacker, attackers, backing, baking, banding, barking, basking, bleak, bread, bred, builder, builders, canker, case,
    center, centre, champ, chance, channel, charm, chase, clamp, clothe, colt, contact, cramp, crash, crass, cut, date, defender, defenders, dorm, driver, entry, explode, explorer, explorers, fallow,
    fame, farm, firm, flight, fond, form, forth, frame, fright, fund, funds, gallon, garden, god, golden, golf, granny, gravy, greed, green, hallow, halls, hills, home, horde,
    hose, house, icon, impact, irony, lance, lances, lean, lever, light, marker, marsh, match, matches, matter, mind, miner, miners, mister, mountain, mouth, mustard, night, norm, office,
    officer, orb, orc, ore, palace, peace, people, plane, planet, plant, plants, plate, police, polite, polity, praise, present, price, prince, raiders, ranking, readers, region, rider, ridges,
    riding, rifle, rifles, rifting, rising, river, rivers, round, scots, settler, settlers, shout, sieve, sight, slash, sleep, son, sooth, space, speed, spell, sport, starch, stare, state, states,
    steal, steam, steel, steep, stone, stones, store, story, stride, string, strive, stroke, studio, sun, swarming, swoon, tale, than, thank, thing, things, threat, tide, tight,
    time, title, tomb, trace, trader, traders, trail, trails, trait, traits, travail, tread, treat, treaty, walks, wells, witch, worm, worth, yields, smell, smells,
    gods, whatsoever, protest, protests]

numbers:
  - [zero]
  - [one, single, lone]
  - [two, a pair, pair, a couple, couple, a brace, two more]
  - [three, a trio]
  - [four]
  - [five]
  - [six, half a dozen]
  - [seven]
  - [eight]
  - [nine]
  - [ten]
  - [eleven]
  - [twelve, a dozen]
  - [thirteen]
  - [fourteen]
  - [fifteen]
  - [sixteen]
  - [seventeen]
  - [eighteen]
  - [nineteen]
  - [twenty]

ordinals: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth]

irregular:
  begin: [began, begun]
  become: [became]
  break: [broke, broken]
  bring: [brought]
  build: [built]
  buy: [bought]
  choose: [chose, chosen]
  come: [came]
  creep: [crept]
  dig: [dug]
  draw: [drew, drawn]
  drive: [drove, driven]
  fall: [fell, fallen]
  fight: [fought]
  flee: [fled]
  fly: [flew, flown]
  get: [gotten]
  give: [gave, given]
  go: [went, gone]
  hold: [held]
  keep: [kept]
  lay: [laid]
  lead: [led]
  learn: [learnt, learned]
  leave: []
  make: [made]
  meet: [met]
  pay: [paid]
  ride: [rode, ridden]
  run: [ran]
  sell: [sold]
  sink: [sank, sunk]
  rise: [rose, risen]
  swear: [swore, sworn]
  grow: [grew, grown]
  slay: [slew, slain]
  send: [sent]
  shoot: [shot]
  speak: [spoke, spoken]
  spend: [spent]
  stand: [stood]
  strike: [struck]
  take: [took, taken]
  teach: [taught]
  blow: [blew, blown]
  gird: [girt, girded]
  tear: [tore, torn]
  throw: [threw, thrown]
  withdraw: [withdrew, withdrawn]
