// What has mutated between two captures, as far as it can affect other elements.
import { attributeOf, queryWithin } from '../dom/facts.js';

/** Stands among the ids for a change of some table's first row. */
export const TABLE_HEADS = '<table>';
// The browser gives these no style of its own, so they restyle only what a sheet says. A capture reads data-aos itself.
const UNSTYLED_ATTRIBUTE = /^(aria-|data-(?!aos$))/;

export class Journal {
  mutated = false;
  /** @type {Set<Element>} */
  added = new Set();
  /** @type {Set<Element>} */
  removed = new Set();
  /** The first value of each attribute that was written. @type {Map<Element, Map<string, string>>} */
  attributes = new Map();
  /** Slots with other content, and fieldsets, whose first legend is not disabled. @type {Set<Element>} */
  rearranged = new Set();
  tableHeadChanged = false;

  /** @param {MutationRecord} record */
  note({ target, attributeName, oldValue, addedNodes, removedNodes }) {
    this.mutated = true;
    for (const node of addedNodes) if (node instanceof Element) this.added.add(node);
    for (const node of removedNodes) if (node instanceof Element) this.removed.add(node);
    if (attributeName && target instanceof Element) {
      const written = this.attributes.get(target) ?? new Map();
      this.attributes.set(target, written.set(attributeName, written.get(attributeName) ?? oldValue ?? ''));
    } else if (target instanceof HTMLFieldSetElement) {
      this.rearranged.add(target);
    } else if (target instanceof HTMLTableElement || target instanceof HTMLTableSectionElement) {
      this.tableHeadChanged ||= target.localName !== 'tbody' || !target.closest('table')?.tHead;
    }
  }

  /**
   * The elements whose own mutations may have restyled them.
   * @param {(word: string) => boolean} isStyled whether a sheet names an attribute
   */
  *restyled(isStyled) {
    yield* this.rearranged;
    for (const [el, written] of this.attributes) {
      if (written.keys().some((name) => !UNSTYLED_ATTRIBUTE.test(name) || isStyled(name.toLowerCase()))) yield el;
    }
  }

  /** The ids that have come or gone, or that a label has begun or ceased to name. */
  ids() {
    const ids = new Set(this.tableHeadChanged ? [TABLE_HEADS] : []);
    const trees = [...this.added, ...this.removed];
    for (const el of trees.concat(trees.flatMap((tree) => [...queryWithin(tree, '[id],[for]')]))) {
      ids.add(attributeOf(el, 'id')).add(attributeOf(el, 'for'));
    }
    for (const [el, written] of this.attributes) {
      for (const name of ['id', 'for']) if (written.has(name)) ids.add(written.get(name) ?? '').add(attributeOf(el, name));
    }
    ids.delete('');
    return ids;
  }
}
