import { availableParallelism, cpus } from 'node:os';
import { MEASURES } from './measures';
import { stopServers } from './servers';

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASURES);
const unknown = names.find((name) => !Object.hasOwn(MEASURES, name));
if (unknown) {
  console.error(`Unknown measure "${unknown}": choose from ${Object.keys(MEASURES).join(', ')}.`);
  process.exit(2);
}

console.log(
  `Medians over HTTP on SQLite. Node.js ${process.version}, ${availableParallelism()} × ${cpus()[0]?.model}`,
);
for (const name of names) {
  console.log();
  await MEASURES[name]?.().finally(stopServers);
}
