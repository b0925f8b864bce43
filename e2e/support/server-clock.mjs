// Loaded into a test's server with `--import`: its clock starts at CLOCK_STARTS_AT and runs on from there.
const RealDate = Date;
const shift = RealDate.parse(process.env.CLOCK_STARTS_AT) - RealDate.now();
const now = () => RealDate.now() + shift;

globalThis.Date = new Proxy(RealDate, {
  construct: (target, values) => Reflect.construct(target, values.length > 0 ? values : [now()]),
  get: (target, key) => (key === 'now' ? now : Reflect.get(target, key)),
});
