/** Makes guesses of what is typed while the focus is in `host`. Dead keys and input methods need its text field. */
export function listenForTyping(host: HTMLElement, guess: (text: string) => void): void {
  const field = (): HTMLInputElement | null => host.shadowRoot!.querySelector("input");

  host.addEventListener("keydown", (event) => {
    const { key } = event;
    if (key === "Dead" || key === "Process") field()?.focus({ preventScroll: true });
    // Safari marks the keys of an input method only by this code.
    const isComposing = event.isComposing || event.keyCode === 229;
    if (event.ctrlKey || event.altKey || event.metaKey || isComposing || !/^\S$/u.test(key)) return;
    // Neither the browser's quick find nor the page's own one-letter shortcuts should act on a guess.
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) guess(key);
  });

  const takeText = (event: Event): void => {
    const input = field();
    const { isComposing, inputType } = event as InputEvent;
    if (!input?.value || isComposing) return;
    const text = input.value;
    input.value = "";
    if (!/Paste|history/.test(inputType)) guess(text);
  };
  host.addEventListener("input", takeText);
  host.addEventListener("compositionend", takeText);

  // After a click on a key, an input method should still work. A finger or a screen reader keeps its place.
  host.addEventListener("click", (event) => {
    const isOnKey = (event.composedPath()[0] as Element).matches(".key");
    if (isOnKey && event.pointerType === "mouse" && event.detail > 0 && host.matches(":focus-within")) {
      if (!host.shadowRoot!.querySelector(".next")) field()?.focus({ preventScroll: true });
    }
  });
}
