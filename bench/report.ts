export function print(measure: string, result: string, target?: { is: string; met: boolean }): void {
  const verdict = target ? `  target ${target.is}: ${target.met ? 'met' : 'MISSED'}` : '';
  console.log(`${measure.padEnd(46)}${result}${verdict}`);
}

/** A time, what it is held against, and the greatest ratio that meets the target. */
export function report(measure: string, ms: number, base: { name: string; ms: number }, most?: number): void {
  const ratio = ms / base.ms;
  print(
    measure,
    `${ms.toFixed(2).padStart(8)} ms  ${ratio.toFixed(2).padStart(5)}× ${base.name} (${base.ms.toFixed(2)} ms)`,
    most === undefined ? undefined : { is: `${most}×`, met: ratio <= most },
  );
}

export function reportMemory(measure: string, megabytes: number | undefined, under?: number): void {
  if (megabytes === undefined) return print(measure, 'not known on this system');
  print(
    measure,
    `${String(megabytes).padStart(8)} MB`,
    under === undefined ? undefined : { is: `${under} MB`, met: megabytes < under },
  );
}

export const count = (number: number): string => number.toLocaleString('en');
