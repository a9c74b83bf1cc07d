import { type Language, languageOf } from "@wordnook/core/locales";

/** The element itself, then the host of each shadow tree around it. */
function outwards(element: Element): Element[] {
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? [element, ...outwards(root.host)] : [element];
}

/** The nearest `lang`, or English if Wordnook does not speak it. */
export function languageAround(element: Element): Language {
  const marked = outwards(element).map((inner) => inner.closest("[lang]"));
  return languageOf(marked.find(Boolean)?.getAttribute("lang") ?? "") ?? "en";
}

/** Calls back whenever that may have changed, until the observer is disconnected. */
export function watchLanguage(element: Element, onChange: () => void): MutationObserver {
  const observer = new MutationObserver(onChange);
  for (const inner of outwards(element)) {
    observer.observe(inner.getRootNode(), { subtree: true, attributeFilter: ["lang"] });
  }
  return observer;
}
