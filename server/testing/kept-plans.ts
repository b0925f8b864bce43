// On tables this small, PostgreSQL spends eight times as long planning a select as running it.
// It keeps the plan of a statement that has a name, so each select of an app in this process gets one.
import pg from 'pg';

const names = new Map<string, string>();
const { query } = pg.Client.prototype;

pg.Client.prototype.query = function (text, values, ...rest) {
  if (typeof text !== 'string' || !text.startsWith('select') || !values?.length)
    return query.call(this, text, values, ...rest);
  if (!names.has(text)) names.set(text, `select_${names.size}`);
  return query.call(this, { text, name: names.get(text) }, values, ...rest);
};
