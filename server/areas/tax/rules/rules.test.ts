import { expect, expectInvalid, expectRefused, ok, test } from '../../../testing';

const rowsOf = (api, rule) => ok(api.get('/tax/rules', { rule }));

test('the owner reads the table with its sources, and only the operator amends it', async ({
  shop,
  admin,
}) => {
  const [line] = await rowsOf(shop.api, 'tax_free_revenue');
  expect(line).toMatchObject({ amount: 1_000_000_000, percent: null, basis: 'law_text', is_editable: false });
  expect(line.source).toContain('141/2026');
  await expectRefused(shop.api.put(`/tax/rules/${line.id}`, { amount: 1 }), 403);

  const row = { rule: 'vat_on_other', starts_on: '2090-01-01', basis: 'law_text', source: 'Luật mới' };
  await expectInvalid(admin.post('/tax/rules', { ...row, amount: 5 }), 'percent');
  await expectInvalid(admin.post('/tax/rules', { ...row, percent: 2, ends_on: '2089-12-31' }), 'ends_on');
  const { id, version } = await ok(admin.post('/tax/rules', { ...row, percent: 2.5 }));
  await expectInvalid(admin.post('/tax/rules', { ...row, percent: 3 }), 'starts_on');
  expect(await ok(admin.put(`/tax/rules/${id}`, { version, percent: 3 }))).toMatchObject({
    ...row,
    percent: 3,
  });
  await expectRefused(admin.put(`/tax/rules/${id}`, { version, percent: 4 }), 409);
  await ok(admin.delete(`/tax/rules/${id}`));

  const trail = await ok(admin.get('/audit-trail', { entity: 'tax_rule' }));
  const actions = trail.filter(({ entity_id }) => entity_id === id).map(({ action }) => action);
  expect(actions).toEqual(['deleted', 'changed', 'created']);
});

test("the dashboard's reminder of the reduced rate follows the table", async ({ shop, admin }) => {
  await shop.addProduct({ vat: 8 });
  const [{ id }] = await rowsOf(admin, 'reduced_vat_rate');
  const attention = () => ok(shop.api.get('/dashboard/attention'));
  expect(await attention()).toMatchObject({
    products_at_reduced_vat: 1,
    reduced_vat: { percent: 8, ends_on: '2026-12-31' },
  });

  await ok(admin.put(`/tax/rules/${id}`, { ends_on: '2027-06-30' }));
  expect((await attention()).reduced_vat.ends_on).toBe('2027-06-30');
  await ok(admin.put(`/tax/rules/${id}`, { ends_on: null }));
  expect((await attention()).products_at_reduced_vat).toBe(0);
});
