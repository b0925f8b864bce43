/**
 * Runs in the page, once axe is there. Measuring contrast is most of axe's work, and most text looks like
 * other text: the rows of a table, the menu on each screen. So a look that has passed is not measured again.
 */
export function measureEachLookOnce(): void {
  const { checks, rules } = window.axe._audit;
  const [check, rule] = [checks['color-contrast'], rules.find(({ id }) => id === 'color-contrast')];
  const [{ evaluate }, { matches }] = [check, rule];
  const passed = new Set<string>();
  // Each run of axe makes new virtual nodes, so nothing here outlives a change of the page.
  const backdrops = new WeakMap<object, string>();

  function backdropOf(virtualNode): string {
    if (!virtualNode) return '';
    if (!backdrops.has(virtualNode)) {
      const { backgroundColor, backgroundImage, opacity } = getComputedStyle(virtualNode.actualNode);
      backdrops.set(
        virtualNode,
        [backdropOf(virtualNode.parent), backgroundColor, backgroundImage, opacity].join(),
      );
    }
    return backdrops.get(virtualNode);
  }

  function lookOf(virtualNode): string {
    const { actualNode } = virtualNode;
    const { webkitTextFillColor, fontSize, fontWeight, textShadow } = getComputedStyle(actualNode);
    return [
      backdropOf(virtualNode),
      actualNode.classList,
      webkitTextFillColor,
      fontSize,
      fontWeight,
      textShadow,
    ].join();
  }

  // axe asks the same, but only after it has worked out what is visible of all the text below.
  const mayShowText = ({ props, children }) =>
    ['input', 'select', 'textarea'].includes(props.nodeName) ||
    children.some((child) => child.props.nodeName === '#text');

  rule.matches = (node, virtualNode, context) =>
    mayShowText(virtualNode) && !passed.has(lookOf(virtualNode)) && matches(node, virtualNode, context);
  check.evaluate = function (node, options, virtualNode, context) {
    const look = lookOf(virtualNode);
    if (passed.has(look)) return true;
    let facts;
    const helper = { ...this, data: (found) => this.data((facts = found)) };
    const result = evaluate.call(helper, node, options, virtualNode, context);
    // Hidden text passes without being measured.
    if (result === true && facts?.contrastRatio) passed.add(look);
    return result;
  };
}
