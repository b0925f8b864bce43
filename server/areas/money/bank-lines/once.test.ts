import { expect, expectInvalid, expectRefused, ok, test } from '../../../testing';
import { addBranch } from '../../../testing/branches';
import { daysAgo } from '../../../testing/shop';
import { ACCOUNT, openAccount, statement } from '../../../testing/statements';

const states = async (bank) => (await bank.lines()).map(({ status, reason }) => reason ?? status);
const retry = (shop, { fund_id }) => ok(shop.api.post('/bank-lines/retry', { fund_id }));

test("a draft's transfer is not posted beside the payment of a late approval", async ({ shop }) => {
  const bank = await openAccount(shop.api);
  const service = await shop.addProduct({ kind: 'service' });
  const { id, total, payment_code } = await shop.draftOrder(await shop.addAgent(), [[service, 1, 900]]);
  await bank.bring([['1', total, payment_code, daysAgo(5)]]);
  await ok(
    shop.api.post(`/orders/approve/${id}`, {
      payment: { value: total, fund_id: bank.fund_id },
    }),
  );
  await retry(shop, bank);
  expect([await states(bank), await bank.balance()]).toEqual([['may_be_typed'], total]);
});

test("an unlocked period's lines wait for a person, and then pass over what was typed since", async ({
  shop,
}) => {
  const bank = await openAccount(shop.api);
  const agent = await shop.addAgent();
  await shop.changeStore({ books_locked_until: daysAgo(5) });
  const rows = [100, 20].map((amount) => [`FT${amount}`, amount, agent.payment_code, daysAgo(5)]);
  await bank.bring(rows);
  await shop.collect(agent, 100, {
    payment_method: 'banking',
    fund_id: bank.fund_id,
  });
  await shop.changeStore({ books_locked_until: null });
  await bank.bring(rows);
  expect(await states(bank)).toEqual(['code_is_waiting', 'code_is_waiting']);
  await retry(shop, bank);
  expect([await states(bank), await bank.balance()]).toEqual([['may_be_typed', 'matched'], 120]);
});

test('a line that came before its day is booked with the next statement', async ({ app, shop }) => {
  const bank = await openAccount(shop.api);
  await bank.bring([['1', 100, (await shop.addAgent()).payment_code, daysAgo(-1)]]);
  const dayLater = {
    date: daysAgo(0),
    created_at: `${daysAgo(1)}T03:00:00.000Z`,
  };
  await app.database.write((db) =>
    db.updateTable('bank_lines').set(dayLater).where('fund_id', '=', bank.fund_id).execute(),
  );
  await bank.bring([['2', 5, 'ck']]);
  expect([await states(bank), await bank.balance()]).toEqual([['matched', 'open'], 100]);
});

test("one account's statement is refused in another fund", async ({ shop }) => {
  const bank = await openAccount(shop.api);
  const other = await openAccount(shop.api, {
    bank_bin: null,
    account_number: null,
  });
  const { payment_code } = await shop.addAgent();
  await bank.bring([['FT1', 100, payment_code]]);
  await expectInvalid(other.send(statement([['FT1', 100, payment_code]])), 'file');
  await expectInvalid(other.send(`Số tài khoản: ${ACCOUNT}\n${statement([['FT2', 5, 'ck']])}`), 'file');
  expect(await other.bring([['FT3', 100, payment_code]])).toEqual([1, 0, 1]);
});

test('a move between two accounts is posted by the first of its lines', async ({ shop }) => {
  const [from, to] = [
    await openAccount(shop.api),
    await openAccount(shop.api, { account_number: '22220001' }),
  ];
  await from.bring([['1', -700, 'ck noi bo', daysAgo(1)]]);
  await to.bring([['2', 700, 'ck noi bo']]);
  await ok(from.match((await from.lines())[0], { other_fund_id: to.fund_id }));
  await ok(to.match((await to.lines())[0], { other_fund_id: from.fund_id }));
  expect([await from.balance(), await to.balance(), await states(to)]).toEqual([-700, 700, ['matched']]);
});

test('an account with lines does not become a till', async ({ shop }) => {
  const bank = await openAccount(shop.api);
  await bank.bring([['1', 5, 'ck']]);
  await expectInvalid(shop.api.put(`/funds/${bank.fund_id}`, { kind: 'cash' }), 'kind');
});

test('an account has one fund, however its bank is written', async ({ shop }) => {
  await openAccount(shop.api);
  const twin = (bank_name) =>
    shop.api.post('/funds', {
      name: 'VCB',
      kind: 'banking',
      account_number: ACCOUNT,
      bank_name,
    });
  for (const bank_name of [null, 'VIETCOMBANK CN Huế'])
    await expectInvalid(twin(bank_name), 'account_number');
  await ok(twin('Sao Mai'));
});

test('the columns that were chosen last are kept', async ({ shop }) => {
  const bank = await openAccount(shop.api);
  const file = (row: string) => `Khi nào,Một,Hai,Ba\n${row}`;
  const mapping = (one: string, two: string) => JSON.stringify({ 0: 'date', 1: 'note', 2: one, 3: two });
  await bank.bring(file('13/03/2026,a,5,'), {
    mapping: mapping('money_out', 'money_in'),
  });
  await bank.bring(file('14/03/2026,b,6,'), {
    mapping: mapping('money_in', 'money_out'),
  });
  await bank.bring(file('15/03/2026,c,7,'));
  const lines = await bank.lines();
  expect(lines.map(({ amount }) => amount)).toEqual([-5, 6, 7]);
  await ok(shop.api.delete('/bank-lines/destroy', { ids: lines.map(({ id }) => id) }));
});

test('two stores with one account book each transfer once', async ({ shop }) => {
  const branch = await addBranch(shop);
  const [here, there] = [await openAccount(shop.api), await openAccount(branch.api)];
  const coded = ['FT2', 70, (await branch.addAgent()).payment_code];
  const rows = [['', 100, 'ck'], ['', 100, 'ck'], coded];
  const income = { category: 'Thu khác' };
  await here.bring(rows);
  const ours = await here.lines();
  for (const line of [ours[0], ours[2]]) await ok(here.match(line, income));
  await there.bring(rows);
  const theirs = await there.lines();
  await ok(there.match(theirs[0], income));
  await expectRefused(there.match(theirs[1], income), 409);
  await expectRefused(here.match(ours[1], income), 409);
  expect(await states(there)).toEqual(['matched', 'open', 'booked_in_other_store']);

  await ok(here.undo(ours[2]));
  await retry(branch, there);
  expect([await here.balance(), await there.balance()]).toEqual([100, 170]);

  const unnumbered = await openAccount(shop.api, { bank_bin: null, account_number: null });
  await there.bring([['FT3', 5, 'lai']]);
  await unnumbered.bring([['FT3', 5, 'lai']]);
  await ok(there.match((await there.lines())[3], income));
  await expectRefused(unnumbered.match((await unnumbered.lines())[0], income), 409);
});

test('the vouchers that transfers have are found by their amount', async ({ shop }) => {
  const { fund_id, bring } = await openAccount(shop.api);
  const agent = await shop.addAgent();
  await bring([100, 20].map((amount) => [`FT${amount}`, amount, agent.payment_code]));
  const typed = await shop.collect(agent, 100, { payment_method: 'banking', fund_id });
  const found = async (on_statement) =>
    (await ok(shop.api.get('/abilities', { agency_id: agent.id, fund_id, value: 100, on_statement })))
      .paginate_data.data;
  const [booked, others] = [await found(1), await found(0)];
  expect([booked, others].map((rows) => rows.map(({ id }) => id === typed.id))).toEqual([[false], [true]]);
});
