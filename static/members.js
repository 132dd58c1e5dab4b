// Signing in, and showing member content in place. It loads nothing more until there is a key.
"use strict";

(() => {
  const session = new URL("members-session.js", document.currentScript.src);
  const root = new URL("../", session);
  // In localStorage, which the editor's worker cannot reach; by path, as several archives may share an origin.
  const slot = (name) => `failmap:${name}:${root.pathname}`;
  const KEY = slot("key");
  const WAITING_KEY = slot("waiting-key"); // one that has not worked yet, such as before the site is rebuilt
  const RETURN = slot("return");
  const $ = (selector) => document.querySelector(selector);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const element = (...parts) => window.failmap.element(...parts);
  const caseUrl = (id) => new URL(`members/case/index.html?id=${id}`, root);
  const membersUrl = new URL("members/index.html", root);
  const signOutButton = () => element("button", { class: "tag", type: "button", "data-sign-out": "" }, "Sign out");

  function stored(name) {
    try {
      return localStorage.getItem(name);
    } catch {
      return null;
    }
  }

  const hasKey = () => Boolean(stored(KEY) ?? stored(WAITING_KEY));
  let shownFor = stored(KEY);

  /** The key in a link or a pasted text, without the punctuation or the line breaks that mail may have added. */
  function keyIn(text) {
    const rest = text.split(/key(?:=|%3D)/i).pop();
    const find = (within) => within.match(/^[^\w-]*([\w-]{43})(?![\w-])/)?.[1];
    return find(rest) ?? find(rest.replace(/\s|%20|%0[AD]/gi, "")) ?? "";
  }

  /** A function that reads sealed files with the waiting key, which is then kept for good. */
  async function unlockWaiting({ unlock }) {
    const key = stored(WAITING_KEY);
    const read = await unlock(key);
    localStorage.setItem(KEY, (shownFor = key));
    localStorage.removeItem(WAITING_KEY);
    return read;
  }

  /** The same, with the first stored key that works. */
  function unlockStored(module) {
    if (!stored(WAITING_KEY)) return module.unlock(stored(KEY));
    return unlockWaiting(module).catch((error) => (stored(KEY) ? module.unlock(stored(KEY)) : Promise.reject(error)));
  }

  /** Run `work` with the session's module. Resolves to what stopped it, as {reason, message}, or to null. */
  async function attempt(work) {
    if (!isSecureContext || location.protocol === "file:") {
      const message = "Signing in needs HTTPS, and this page came without it. Open the site at its https:// address.";
      return { reason: "insecure", message };
    }
    try {
      await work(await import(session));
      return null;
    } catch (error) {
      return error.reason ? error : { reason: "offline", message: "The members’ archive could not be reached. Reload the page." };
    }
  }

  function refusalNotice({ reason, message }, announced = true) {
    const contact = message.endsWith("the curator.") && $("[data-contact]")?.cloneNode(true);
    const parts = contact ? [message.slice(0, -1), ": ", ...contact.childNodes, "."] : [message];
    return element("p", { class: "notice error", ...(announced && { role: "alert", "data-refusal": reason }) }, ...parts);
  }

  const otherKeyOffer = () => element("p", {}, element("a", { href: membersUrl }, "Sign in with another key"), " ", signOutButton());
  const progressNotice = (text) => element("p", { role: "status", "data-unsealing": "" }, text);

  // The Members page

  /** The page of this site that sent the reader here to sign in. It is remembered, since opening a link loses the query. */
  function returnAddress() {
    const next = new URLSearchParams(location.search).get("next");
    try {
      if (next) sessionStorage.setItem(RETURN, next);
      const address = new URL(sessionStorage.getItem(RETURN), root).href;
      return ["cases/", "exercise/", "members/case/"].some((folder) => address.startsWith(root + folder)) ? address : null;
    } catch {
      return null;
    }
  }

  /** Sign in with a key that was just given, or else with a stored one. */
  async function signIn(key) {
    $("[data-messages]").replaceChildren(progressNotice("Signing in…"));
    const refusal = await attempt(async (module) => {
      if (key !== undefined) keepKey(key, module);
      const read = await (key === undefined ? unlockStored(module) : unlockWaiting(module));
      const back = (key !== undefined || new URLSearchParams(location.search).has("next")) && returnAddress();
      if (!back) return list(await read("index"));
      sessionStorage.removeItem(RETURN);
      location.replace(back);
    });
    $("[data-messages]").replaceChildren(...(refusal ? [refusalNotice(refusal)] : []));
    $("[data-sign-out]").hidden = !hasKey();
    $("[data-sign-out]").textContent = stored(KEY) ? "Sign out" : "Forget this key";
  }

  function keepKey(key, { Refusal }) {
    if (!key) throw new Refusal("malformed");
    try {
      localStorage.setItem(WAITING_KEY, key);
    } catch {
      throw new Refusal("storage");
    }
  }

  function list({ families, held }) {
    $("[data-families]").replaceChildren(...families.map((family) => listed(family, caseUrl)));
    $("[data-none]").hidden = families.length > 0;
    const heldUrl = (id) => new URL(`cases/${id}/index.html#repair`, root);
    $("[data-held-repairs] ul")?.replaceChildren(...held.map((family) => listed(family, heldUrl)));
    $("[data-held-repairs]")?.toggleAttribute("hidden", held.length === 0);
    $("[data-signed-in]").hidden = false;
    $("[data-signed-out]").hidden = true;
  }

  function listed({ title, topic, ids }, urlOf) {
    const links = ids.flatMap((id, index) => [" ", element("a", { href: urlOf(id), class: "tag" }, `variant ${index + 1}`)]);
    const about = element("div", {}, element("a", { href: urlOf(ids[0]) }, title), element("p", {}, topic));
    return element("li", {}, element("span", { class: "id" }, ids[0]), about, element("p", { class: "about" }, ...links));
  }

  function signInPage() {
    /** Sign in with the key in the address, which is then gone from it and from the history. */
    const follow = () => {
      const { hash } = location;
      if (!hash.startsWith("#key=")) return false;
      history.replaceState(null, "", location.pathname + location.search);
      signIn(keyIn(hash));
      return true;
    };
    returnAddress();
    if (!follow() && (hasKey() || !isSecureContext || location.protocol === "file:")) signIn();
    addEventListener("hashchange", follow);
    $("[data-sign-in]").addEventListener("submit", (event) => {
      event.preventDefault();
      signIn(keyIn($("#key").value));
      $("#key").value = "";
    });
  }

  // Cases

  /** Have a link to the Members page say where to come back to. It is done on use, when the anchor is known. */
  function addReturn({ target }) {
    const link = target.closest?.("a[href]");
    if (link?.pathname !== membersUrl.pathname) return;
    const signsIn = !shownFor || (link.closest("main") && $("[data-refusal]"));
    link.search = signsIn ? new URLSearchParams({ next: location.href.slice(root.href.length) }) : "";
  }

  /** Put the full page in the place of this one. It was rendered, and its text escaped, by the build. */
  function show(id, family, fromBase64, membersOnly) {
    const { page, json, bundle, exercise } = family[id];
    const full = new DOMParser().parseFromString(page, "text/html");
    document.title = full.title;
    $("main").replaceChildren(...full.querySelector("main").childNodes);
    for (const link of all("main a[href]")) {
      const linked = link.getAttribute("href").match(/^\.\.\/\.\.\/cases\/([\w-]+)\/index\.html$/)?.[1];
      if (membersOnly?.has(linked)) link.href = caseUrl(linked);
    }
    // A members-only family's topic may have no public page.
    const topic = membersOnly && $("main .crumbs a");
    topic?.replaceWith(element("span", {}, topic.textContent));
    const files = {
      json: [`${id}.json`, new Blob([json], { type: "application/json" })],
      bundle: [`${id}.zip`, new Blob([fromBase64(bundle)], { type: "application/zip" })],
      exercise: exercise && [`${id}-exercise.zip`, new Blob([fromBase64(exercise)], { type: "application/zip" })],
    };
    for (const link of all("main [data-download]")) {
      const [name, blob] = files[link.dataset.download];
      Object.assign(link, { download: name, href: URL.createObjectURL(blob) });
    }
    $("main .crumbs")?.append(signOutButton());
    window.failmap.sealed = { ...family, [id]: { json, exercise: exercise && fromBase64(exercise) } }; // for the editor
    document.dispatchEvent(new Event("failmap:content"));
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }

  async function heldPage() {
    const id = $("[data-case]").dataset.case;
    // The story's last stop, and the repair's own section. An exercise may show a copy of the first.
    const places = () => all("[data-held-notice]");
    for (const place of places()) place.replaceChildren(progressNotice("Unsealing the repair…"));
    const downloads = all("main [data-download]").map((link) => [link, link.getAttribute("href")]);
    for (const [link] of downloads) {
      link.removeAttribute("href");
      link.setAttribute("aria-disabled", "true");
    }
    const refusal = await attempt(async (module) => {
      const [read, record] = await Promise.all([unlockStored(module), module.downloadJson(`cases/${id}/case.json`)]);
      show(id, await read(`family ${record.family}`), module.fromBase64);
    });
    if (!refusal) return;
    places().forEach((place, index) => place.replaceChildren(refusalNotice(refusal, index === 0), otherKeyOffer()));
    for (const [link, href] of downloads) {
      link.removeAttribute("aria-disabled");
      link.href = href;
      link.append(" (without the repair)");
    }
  }

  async function membersOnlyPage() {
    const id = new URLSearchParams(location.search).get("id");
    const messages = $("[data-messages]");
    $("[data-signed-out]").hidden = true;
    messages.replaceChildren(progressNotice("Unsealing the case…"));
    const refusal = await attempt(async (module) => {
      const read = await unlockStored(module);
      const { families } = await read("index");
      const found = families.find(({ ids }) => ids.includes(id));
      $("[data-unknown]").hidden = Boolean(found);
      const ids = new Set(families.flatMap((family) => family.ids));
      if (found) show(id, await read(`family ${found.family}`), module.fromBase64, ids);
    });
    messages.replaceChildren(...(refusal ? [refusalNotice(refusal), otherKeyOffer()] : []));
  }

  /** For search: the members-only families, or null if nobody is signed in. */
  window.failmap.memberDocuments = async () => {
    if (!hasKey()) return null;
    const read = await unlockStored(await import(session));
    return (await read("search")).documents;
  };

  function signOut() {
    const savedCode = Object.keys(localStorage).filter((name) => name.startsWith(`${slot("member-code")}:`));
    for (const name of [KEY, WAITING_KEY, ...savedCode]) localStorage.removeItem(name);
    location.reload();
  }

  // Nothing stays on screen after signing out: not in another tab, nor by going back.
  const reloadIfChanged = () => stored(KEY) !== shownFor && location.reload();
  addEventListener("storage", reloadIfChanged);
  addEventListener("pageshow", (event) => event.persisted && reloadIfChanged());
  document.addEventListener("click", (event) => event.target.closest("[data-sign-out]") && signOut());

  if ($("[data-sign-in]")) signInPage();
  else if ($("[data-held], [data-unknown]")) {
    for (const use of ["pointerdown", "focusin", "click"]) document.addEventListener(use, addReturn);
    if (hasKey()) $("[data-held]") ? heldPage() : membersOnlyPage();
  }
})();
