/** The slots of the elements that are in the page. */
const taken = new Set<SaveSlot>();

/** Equal snippets on one page take different numbers, and so have a save each. */
export class SaveSlot {
  #request = "";
  #number = 0;

  /** Takes the lowest number that no other element with this request has. */
  take(request: object): number {
    this.#request = JSON.stringify(request);
    const rivals = [...taken].filter((slot) => slot !== this && slot.#request === this.#request);
    this.#number = 0;
    while (rivals.some((slot) => slot.#number === this.#number)) this.#number++;
    return this.#number;
  }

  enterPage(): void {
    taken.add(this);
  }

  leavePage(): void {
    taken.delete(this);
  }
}
