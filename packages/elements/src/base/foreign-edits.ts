import type { ReactiveController, ReactiveElement } from 'lit';

/**
 * A browser's translator swaps text nodes for its own, and Lit would go on writing to those that have gone. So the
 * swaps are undone before each update, and afterwards made again wherever the text has stayed the same.
 */
export class ForeignEdits implements ReactiveController {
  readonly #host: ReactiveElement;
  #observer: MutationObserver | undefined;
  #edits: MutationRecord[] = [];
  /** What each edited node held before the update. */
  #contents = new Map<Node, readonly unknown[]>();

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdate(): void {
    this.#note(this.#observer?.takeRecords() ?? []);
    this.#observer?.disconnect();
    for (const edit of this.#edits.toReversed()) swap(edit, edit.addedNodes, edit.removedNodes);
    this.#contents = new Map(this.#edits.map(({ target }) => [target, contentOf(target)]));
  }

  hostUpdated(): void {
    const root = this.#host.renderRoot;
    const unchanged = new Set([...this.#contents].filter(isUnchanged).map(([node]) => node));
    for (const edit of this.#edits.splice(0)) {
      if (!unchanged.has(edit.target) || !root.contains(edit.target)) continue;
      swap(edit, edit.removedNodes, edit.addedNodes);
      this.#edits.push(edit);
    }
    this.#observer ??= new MutationObserver((edits) => this.#note(edits));
    this.#observer.observe(root, { childList: true, subtree: true });
  }

  /** What is put straight into the root, such as an extension's styles, is in nobody's way. */
  #note(edits: readonly MutationRecord[]): void {
    this.#edits.push(...edits.filter(({ target }) => target !== this.#host.renderRoot));
  }
}

function swap({ target, nextSibling }: MutationRecord, leaving: NodeList, coming: NodeList): void {
  for (const node of leaving) node.parentNode?.removeChild(node);
  for (const node of coming)
    target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
}

function contentOf(parent: Node): unknown[] {
  return [...parent.childNodes].flatMap((node) => [node, node.nodeValue]);
}

function isUnchanged([parent, before]: [Node, readonly unknown[]]): boolean {
  const now = contentOf(parent);
  return now.length === before.length && now.every((each, index) => each === before[index]);
}
