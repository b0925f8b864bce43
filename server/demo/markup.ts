/** An object's fields as XML elements, of which a list repeats its own. Texts go in as they are. */
export function markup(fields: object): string {
  return Object.entries(fields)
    .flatMap(([name, values]) =>
      [values ?? []].flat().map((one) => `<${name}>${typeof one === 'object' ? markup(one) : one}</${name}>`),
    )
    .join('');
}
