// Turns a message's id into words. The server makes messages.js from phone.ftl.

import messages from "./messages.js";

const pluralRules = new Intl.PluralRules(document.documentElement.lang);

/** Gives a message's words in the plural form for `values.count`, with each `{$name}` filled in. */
export function tr(id, values = {}) {
  const forms = messages[id];
  const words = forms[pluralRules.select(values.count)] ?? forms.other ?? forms;
  return words.replace(/\{\$([\w-]+)\}/g, (_, name) => values[name]);
}
