/** What typing into a field fires. A page would take these for a change to its own form. */
const TEXT_EVENTS = ["beforeinput", "input", "compositionstart", "compositionupdate", "compositionend"];

/** Whether a key belongs to a dead key or an input method. Safari tells that only by the code 229. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229 || event.key === "Dead" || event.key === "Process";
}

/** Makes guesses of what is typed while the focus is in `root`. Dead keys and input methods need its field `.home`. */
export function listenForTyping(root: ShadowRoot, guess: (text: string) => void): void {
  const field = (): HTMLInputElement | null => root.querySelector(".home");
  const focusField = (): void => field()?.focus({ preventScroll: true });
  const isInAnswer = ({ target }: Event): boolean => (target as Element).matches("#whole");
  /** The keys that went down for the game. The focus may have moved by the time they come up. */
  const held = new Set<string>();

  root.addEventListener("keydown", (event) => {
    const { key, code, ctrlKey, altKey, metaKey, repeat } = event as KeyboardEvent;
    const composes = isComposing(event as KeyboardEvent);
    const isGuess = !composes && !isInAnswer(event) && /^\S$/u.test(key);
    if (ctrlKey || altKey || metaKey || key === "Tab" || !(isGuess || composes || isInAnswer(event))) return;
    // The page's own one-letter shortcuts should not act on a guess, nor should the browser's quick find.
    event.stopPropagation();
    held.add(code);
    if (isGuess) event.preventDefault();
    if (isGuess && !repeat) guess(key);
    if (composes && !isInAnswer(event)) focusField();
  });
  root.addEventListener("keypress", (event) => held.has((event as KeyboardEvent).code) && event.stopPropagation());
  root.addEventListener("keyup", (event) => held.delete((event as KeyboardEvent).code) && event.stopPropagation());

  for (const type of TEXT_EVENTS) {
    root.addEventListener(type, (event) => {
      event.stopPropagation();
      const { isComposing: isUnfinished, inputType, target } = event as InputEvent;
      const input = field();
      const isWhole = type === "compositionend" || (type === "input" && !isUnfinished);
      if (!isWhole || target !== input || !input?.value) return;
      const text = input.value;
      input.value = "";
      if (!/Paste|history/.test(inputType)) guess(text);
    });
  }

  // After a click on a key, an input method should still work. A finger or a screen reader keeps its place.
  root.addEventListener("click", (event) => {
    const { target, pointerType, detail } = event as PointerEvent;
    const isByMouse = (target as Element).matches(".key") && pointerType === "mouse" && detail > 0;
    if (isByMouse && root.activeElement && !root.querySelector(".next")) focusField();
  });
}
