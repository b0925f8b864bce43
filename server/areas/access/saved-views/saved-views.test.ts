import { LIMITS } from '../../../../domain/limits';
import { ROLE } from '../../../../domain/permissions';
import { expect, expectInvalid, expectRefused, ok, test } from '../../../testing';

const VIEW = { list: 'orders', name: 'Đơn nợ', query: 'payment_status=0' };
const namesOf = async (api) => (await ok(api.get('/saved-views'))).map(({ name }) => name);

test('a view is kept, renamed and deleted by its own account alone', async ({ shop }) => {
  const { api, id: account } = await shop.hire(ROLE.salesStaff);
  const { id } = await ok(api.post('/saved-views', VIEW));
  await ok(api.post('/saved-views', { ...VIEW, name: 'Chờ giao', query: '' }));
  expect([await namesOf(api), await namesOf(shop.api)]).toEqual([['Chờ giao', 'Đơn nợ'], []]);
  await expectRefused(shop.api.put(`/saved-views/${id}`, { name: 'Của tôi' }), 404);
  await expectRefused(shop.api.delete(`/saved-views/${id}`), 404);

  expect(await ok(api.put(`/saved-views/${id}`, { name: 'Còn nợ' }))).toEqual({
    ...VIEW,
    id,
    name: 'Còn nợ',
  });
  await ok(api.delete(`/saved-views/${id}`));
  expect(await namesOf(api)).toEqual(['Chờ giao']);
  await ok(shop.api.delete(`/accounts/${account}`));
});

test('a name is used once in a list, and an account keeps only so many', async ({ app, shop }) => {
  const { api, id: account_id } = await shop.hire([]);
  const { id } = await ok(api.post('/saved-views', { ...VIEW, name: 'Khác' }));
  await ok(api.post('/saved-views', VIEW));
  await expectInvalid(api.post('/saved-views', { ...VIEW, name: 'đơn NỢ' }), 'name');
  await expectInvalid(api.put(`/saved-views/${id}`, { name: VIEW.name }), 'name');
  await ok(api.post('/saved-views', { ...VIEW, list: 'returns' }));

  const more = Array.from({ length: LIMITS.views - 3 }, (_, at) => ({ ...VIEW, name: `${at}`, account_id }));
  await app.database.write((db) => db.insertInto('saved_views').values(more).execute());
  expect(await expectRefused(api.post('/saved-views', { ...VIEW, name: 'Nữa' }), 409)).toContain('200');
});
