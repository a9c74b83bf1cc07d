/** Copies the text of a node that is on screen, and tells whether that worked. If not, the text is left selected. */
export async function copyTextOf(node: Node): Promise<boolean> {
  const text = node.textContent ?? "";
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Outside a secure context there is only the old way.
    getSelection()?.selectAllChildren(node);
    return document.execCommand("copy");
  }
}
