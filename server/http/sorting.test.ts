import description from '../../openapi/openapi.json';
import { expect, ok, test } from '../testing';

const LISTS = Object.entries(description.paths).flatMap(([path, { get }]: [string, { get? }]) => {
  const columns = get?.parameters?.find(({ name }) => name === 'sort_by')?.schema.enum;
  const needsMore = get?.parameters?.some(({ required }) => required);
  return columns && !needsMore && !path.includes('export') ? [{ path, columns }] : [];
});

test.for(LISTS)('$path sorts by every column that it offers', async ({ path, columns }, { admin }) => {
  // A statement is always of one party; the other lists take this as a filter or ignore it.
  const [{ id: agency_id }] = await ok(admin.get('/agency'));
  for (const sort_by of columns) {
    const { status } = await admin.get(path, { agency_id, sort_by, sort_direction: 'asc' });
    expect({ sort_by, status }).toEqual({ sort_by, status: 200 });
  }
});
