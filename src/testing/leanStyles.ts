// To name a button, a query asks for the style of all that is in it, and happy-dom then tries every rule of
// MUI's on each element. Without a layout, only these properties can change what a test finds or may press.
const MATTERS = /^\s*(display|visibility|pointer-events):(?!-)/;

/** Keeps only the declarations that matter, of each rule that Emotion adds from now on. */
export function keepStylesLean(): void {
  const { appendChild } = Node.prototype;
  HTMLStyleElement.prototype.appendChild = function (text) {
    const lean = text.textContent.replaceAll(/(?<=\{)[^{}]*(?=\})/g, (block) =>
      block
        .split(';')
        .filter((declaration) => MATTERS.test(declaration))
        .map((kept) => `${kept};`)
        .join(''),
    );
    if (lean.includes(';')) appendChild.call(this, document.createTextNode(lean));
    // Emotion puts global styles before its first tag, which must therefore stay.
    else if (this !== document.querySelector('style[data-emotion=css]')) this.remove();
    return text;
  };
}
