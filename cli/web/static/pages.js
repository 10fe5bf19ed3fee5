// Comforts only: every page also works without this script.
"use strict";

const each = (selector, act) => document.querySelectorAll(selector).forEach(act);

document.querySelector("[data-focus]")?.focus();

// The next page may be there before the second half of a double click, which would then answer a question unseen.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("button")) event.preventDefault();
});

// A finished file downloads once, and not again on Back or Reload.
each("[data-starts]", (link) => {
  history.replaceState(null, "", location.pathname);
  link.click();
});

each("[data-job]", async (panel) => {
  for (;;) {
    let job;
    try {
      job = await (await fetch(panel.dataset.job)).json();
    } catch {
      panel.querySelector("[data-lost]").hidden = false;
      return;
    }
    if (job.done) return location.reload();
    for (const part of panel.querySelectorAll("[data-shows]")) {
      const text = String(job[part.dataset.shows]);
      if (part.textContent !== text) part.textContent = text;
    }
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
});

each("input[type=file]", (input) =>
  input.addEventListener("change", () => {
    input.setCustomValidity(input.files[0]?.size > Number(input.dataset.max) ? input.dataset.tooLarge : "");
    if (input.reportValidity() && input.files.length && input.closest("[data-sends]")) input.form.requestSubmit();
  }),
);

each(".plot.wide img", (picture) => {
  const link = Object.assign(document.createElement("a"), { href: picture.src, className: "enlarge", text: "Enlarge" });
  picture.parentElement.after(link);
});

// A file may be dropped anywhere. The browser would otherwise leave the page to show it.
const zone = document.querySelector(".drop");
for (const kind of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(kind, (event) => {
    if (!event.dataTransfer.types.includes("Files") || event.target.matches?.("input[type=file]")) return;
    event.preventDefault();
    if (!zone?.checkVisibility()) return;
    zone.classList.toggle("over", kind === "dragover");
    if (kind !== "drop") return;
    const input = zone.querySelector("input");
    input.files = event.dataTransfer.files;
    input.dispatchEvent(new Event("change"));
  });
}

each("[data-answer]", (form) => {
  const reason = form.querySelector("[data-reason]");
  const options = [...form.querySelectorAll("[name=option]")];
  form.addEventListener("change", () => {
    const departs = options.some((option) => option.checked !== "recommended" in option.dataset);
    const overrules = options.some((option) => option.checked && "overrules" in option.dataset);
    reason.open ||= overrules || (departs && "needed" in reason.dataset);
  });
  form.querySelectorAll("[data-finds]").forEach((finder) => {
    finder.parentElement.hidden = false;
    finder.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
    finder.addEventListener("input", () => {
      const words = finder.value.trim().toLowerCase();
      for (const { parentElement: label } of options) label.hidden = !label.textContent.toLowerCase().includes(words);
    });
  });
  const list = form.querySelector(".compact");
  if (list) list.scrollTop = (list.querySelector("label:has(:checked)")?.offsetTop ?? 0) - list.offsetTop - 150;
  form.querySelectorAll("[data-ticks]").forEach((ticks) => {
    ticks.hidden = false;
    ticks.addEventListener("click", (event) => {
      if (!event.target.matches("button")) return;
      for (const option of options) if (!option.parentElement.hidden) option.checked = Boolean(event.target.value);
      form.dispatchEvent(new Event("change"));
    });
  });
});

// The reasons behind a step are fetched when it is unfolded.
document.addEventListener(
  "toggle",
  async (event) => {
    const link = event.target.open && event.target.querySelector(":scope > div > p > [data-unfolds]");
    if (!link) return;
    const response = await fetch(`${link.href}&part=1`);
    if (response.ok && response.headers.has("Konsil-Part")) link.closest("div").innerHTML = await response.text();
  },
  true,
);
