// Forms are sent from here, so that what was typed survives a refusal and the
// page keeps its place. A form may have:
//
//   data-try       where to ask, as the GM types, how it would be understood
//   data-slow      it reads a thread: show progress, and a way to stop
//   data-then      the id of what takes the focus afterwards
//   data-precious  warn before leaving it unsaved
//   data-after     the id of a field that must be saved first

const byID = (id) => document.getElementById(id);
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const wording = (reply) => [reply.fault || reply.said || "", ...(reply.details || []).map((line) => "• " + line)].join("\n");

function isEdited(field) {
  if (field.tagName === "SELECT") return field.selectedIndex !== Math.max(0, [...field.options].findIndex((o) => o.defaultSelected));
  return field.matches("textarea, input:not([type=checkbox], [type=radio], [type=file])") && field.value !== field.defaultValue;
}

let toastTimer;
function toast(reply) {
  byID("said").textContent = wording(reply);
  byID("said").className = reply.fault ? "fault" : "";
  clearTimeout(toastTimer);
  if (reply.said && !reply.details) toastTimer = setTimeout(() => toast({}), 6000 + 40 * reply.said.length);
}

// Shows a reply in an output. Where it names lines of a text, they lead there.
function tell(output, reply) {
  output.classList.toggle("fault", Boolean(reply.fault));
  output.replaceChildren(...wording(reply).split(/^(Line \d+)/m).map((part, i) =>
    i % 2 && output.dataset.lines ? element("button", { type: "button", textContent: part, onclick: () => showLine(byID(output.dataset.lines), part.slice(5)) }) : part));
}

function showLine(box, number) {
  const lines = box.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[number - 1] || "").length);
  box.scrollTop = (box.scrollHeight * (number - 1)) / lines.length - box.clientHeight / 2;
}

const outputOf = (form) => form.querySelector("output:not(.field output)") || form.appendChild(element("output"));

// Posts a form's data, and gives the last line of the answer.
async function post(address, data, { signal, progress } = {}) {
  let last, text = "";
  try {
    const response = await fetch(address, { method: "POST", body: data, signal });
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let chunk; !(chunk = await reader.read()).done; ) {
      const lines = (text + chunk.value).split("\n");
      text = lines.pop();
      for (const reply of lines.map((line) => JSON.parse(line))) {
        if (reply.progress) progress?.(...reply.progress);
        else last = reply;
      }
    }
  } catch {
    if (signal?.aborted) return { fault: "Stopped.", stale: true };
  }
  return last || { fault: "The desk did not answer. If its window has been closed, start turnpost again; what you had saved is kept." };
}

function dataOf(form, button) {
  const data = new FormData(form, button);
  if (byID("stamp")) data.set("stamp", byID("stamp").value);
  for (const file of data.getAll("pages")) data.append("saved", file.lastModified);
  return data;
}

function showProgress(form) {
  const stopper = new AbortController();
  const bar = element("progress"), words = element("span", { textContent: "Working…", className: "hint", role: "status" });
  const line = element("p", { className: "line" });
  line.append(bar, words, element("button", { type: "button", className: "plain small stop", textContent: "Stop", onclick: () => stopper.abort() }));
  form.append(line);
  const progress = (done, total) => {
    Object.assign(bar, { max: total, value: done });
    words.textContent = `Read page ${done} of ${total}`;
  };
  return { signal: stopper.signal, progress, remove: () => line.remove() };
}

// Shows the page afresh, keeping what was being typed in all but the form just saved.
async function refresh(saved) {
  const old = byID("page");
  const fresh = new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html");
  if (!fresh.getElementById("page")) return location.reload();
  const edits = [...old.querySelectorAll("input[id], textarea[id], select[id]")].filter((f) => isEdited(f) && !saved?.contains(f));
  const folds = [...old.querySelectorAll("details[id]")].map((d) => [d.id, d.open]);
  const top = scrollY;
  old.replaceWith(fresh.getElementById("page"));
  document.title = fresh.title;
  for (const field of edits) if (byID(field.id)) byID(field.id).value = field.value;
  for (const [id, open] of folds) if (byID(id)) byID(id).open = open;
  prepare();
  scrollTo(scrollX, top);
}

function focusOn(...places) {
  const target = places.find((e) => e?.checkVisibility());
  const control = target?.matches("form") ? target.querySelector("button") || target : target?.matches("section") ? target.querySelector("h2") : target;
  if (control && control.tabIndex < 0) control.tabIndex = -1;
  control?.focus({ preventScroll: target === byID("title") });
}

let leaving = false;
async function send(form, button) {
  const first = byID(form.dataset.after);
  if (first && isEdited(first)) {
    first.focus();
    return tell(outputOf(first.form), { fault: "Save this first, or it will be left out." });
  }
  const id = form.getAttribute("id"), section = form.closest("section")?.id, focused = document.activeElement.id;
  const questions = () => [...document.querySelectorAll("#questions .question")], asked = questions().indexOf(form.closest(".question"));
  const data = dataOf(form, button);
  form.setAttribute("aria-busy", "true");
  clearTimeout(trial.timer);
  trial.count++;
  toast({});
  tell(outputOf(form), {});
  const slow = "slow" in form.dataset ? showProgress(form) : undefined;
  const reply = await post(button?.getAttribute("formaction") || form.getAttribute("action"), data, slow);
  slow?.remove();
  if (reply.go) {
    leaving = true;
    sessionStorage.setItem("said", JSON.stringify(reply));
    return location.assign(reply.go);
  }
  if (reply.closed) return byID("page").replaceChildren(element("main", { className: "apart", textContent: "The desk is closed. You can close this tab." }));
  if (!reply.fault || reply.stale) {
    await refresh(reply.fault ? null : form).catch(() => {});
    const nextQuestion = questions()[Math.min(asked, questions().length - 1)];
    focusOn(reply.fault ? null : byID(form.dataset.then), byID(focused), nextQuestion, ...[section, id, "title"].map(byID));
  }
  form.removeAttribute("aria-busy");
  for (const picker of form.querySelectorAll("[data-sends]")) picker.value = "";
  if (!reply.fault || reply.stale) return toast(reply);
  tell(outputOf(form), reply);
  outputOf(form).scrollIntoView({ block: "nearest" });
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.getAttribute("method") !== "post") return;
  event.preventDefault();
  if (form.hasAttribute("action") && !form.hasAttribute("aria-busy")) send(form, event.submitter);
});

// The second half of a double click would land on whatever took the first's place.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("form[method=post] button")) event.preventDefault();
  if (event.target.id === "dismiss") toast({});
});
document.addEventListener("keydown", (event) => { if (event.key === "Escape") toast({}); });

const trial = { timer: 0, count: 0 };
function tryOut(form, field) {
  const own = field.closest(".field")?.querySelector("output"), output = own || outputOf(form), count = ++trial.count;
  clearTimeout(trial.timer);
  if (own ? !field.value : form.matches(":invalid")) return tell(output, {});
  trial.timer = setTimeout(async () => {
    const data = dataOf(form);
    data.set("changed", field.name);
    data.delete("stamp");
    const reply = await post(form.dataset.try, data);
    if (count === trial.count) tell(output, reply);
  }, 250);
}

function showChosen(select) {
  for (const { value } of select.options) if (value) byID(select.dataset.shows + value).hidden = value !== select.value;
}

document.addEventListener("input", ({ target }) => {
  if (target.form?.dataset.try) tryOut(target.form, target);
  if (target.dataset.shows) showChosen(target);
});
document.addEventListener("change", ({ target }) => {
  if ("sends" in target.dataset && target.files.length) target.form.requestSubmit();
});

// A file dropped on a form goes to its picker, and anywhere else to that for saved pages.
const pickerFor = (event) => event.target.closest?.("form")?.querySelector("input[type=file]") || document.querySelector("input[name=pages]");
for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    const picker = pickerFor(event);
    document.querySelector(".dropping")?.classList.remove("dropping");
    if (type === "dragover") picker?.form.classList.add("dropping");
    if (type !== "drop" || !picker) return;
    const files = new DataTransfer();
    for (const item of event.dataTransfer.items) {
      // A browser saves a page's pictures in a folder beside it.
      if (item.kind === "file" && !item.webkitGetAsEntry()?.isDirectory) files.items.add(item.getAsFile());
    }
    if (!files.files.length) return toast({ fault: "Open the folder, and drop the pages that are in it." });
    picker.files = files.files;
    picker.dispatchEvent(new Event("change", { bubbles: true }));
  });
}

addEventListener("beforeunload", (event) => {
  if (!leaving && [...document.querySelectorAll("[data-precious] :is(input, textarea, select)")].some(isEdited)) event.preventDefault();
});
// A page that the Back button brings out of the browser's memory may be out of date.
addEventListener("pageshow", (event) => {
  leaving = false;
  if (event.persisted) refresh(document.querySelector("[aria-busy]"));
});

function prepare() {
  for (const select of document.querySelectorAll("[data-shows]")) showChosen(select);
  for (const output of document.querySelectorAll("output.fault")) tell(output, { fault: output.textContent });
  for (const link of document.querySelectorAll('main a[href^="http"]')) Object.assign(link, { target: "_blank", rel: "noreferrer" });
  for (const field of document.querySelectorAll("[data-zone]")) {
    field.value ||= Intl.DateTimeFormat().resolvedOptions().timeZone;
    field.list.append(...Intl.supportedValuesOf("timeZone").map((value) => element("option", { value })));
  }
  if (byID("tiles")) paintMap();
}

addEventListener("DOMContentLoaded", () => {
  prepare();
  toast(JSON.parse(sessionStorage.getItem("said") || "{}"));
  sessionStorage.removeItem("said");
});
