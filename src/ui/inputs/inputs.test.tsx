import { screen, waitFor } from '@testing-library/react';
import { useState } from 'react';
import { expect, test } from 'vitest';
import { fakeServer, pageOf } from '../../testing/fakeServer';
import { renderScreen } from '../../testing/render';
import { DateBox } from './DateBox';
import { MoneyBox, QuantityBox } from './NumberBox';
import { PickerBox } from './PickerBox';

async function renderBox(Box, { initial = null, ...props } = {}) {
  function Holder() {
    const [value, setValue] = useState(initial);
    return (
      <>
        <Box label="Ô nhập" value={value} onChange={setValue} {...props} />
        <output>{String(value)}</output>
        <a onClick={() => setValue(null)}>Đặt lại</a>
      </>
    );
  }
  const { user } = renderScreen(<Holder />);
  const [input] = await screen.findAllByLabelText('Ô nhập');
  return { user, input, held: () => document.querySelector('output').textContent };
}

test.each(['1500000', '1,500,000', '1.500.000'])('%s is the same money, typed or pasted', async (text) => {
  const { user, input, held } = await renderBox(MoneyBox);
  await user.type(input, text);
  expect(held()).toBe('1500000');
  await user.clear(input);
  expect(held()).toBe('null');
  await user.paste(text);
  await user.tab();
  expect([held(), input.value]).toEqual(['1500000', '1,500,000']);
});

test('money is grouped as it is typed and erased', async () => {
  const { user, input } = await renderBox(MoneyBox);
  await user.type(input, '1234567');
  expect(input.value).toBe('1,234,567');
  await user.keyboard('{Backspace}');
  expect(input.value).toBe('123,456');
});

test.each([
  [MoneyBox, '10.5'],
  [MoneyBox, '10,5'],
  [MoneyBox, 'mười'],
  [QuantityBox, '0.0001'],
])('unreadable text stays as typed and is never rounded (%#)', async (Box, text) => {
  const { user, input, held } = await renderBox(Box);
  await user.type(input, text);
  await user.tab();
  expect([held(), input.value]).toEqual(['NaN', text]);
});

test.each(['1.5', '1,5'])('the quantity %s is one and a half', async (text) => {
  const { user, input, held } = await renderBox(QuantityBox);
  await user.type(input, text);
  expect(held()).toBe('1.5');
});

test('a date shows day first and is held year first', async () => {
  const { user, held } = await renderBox(DateBox, { initial: '2026-03-09' });
  expect(screen.getAllByRole('spinbutton').map((part) => part.textContent)).toEqual(['09', '03', '2026']);
  await user.click(screen.getByRole('button'));
  await user.click(await screen.findByRole('gridcell', { name: '21' }));
  expect(held()).toBe('2026-03-21');
});

test('a half-typed date does not pass for an empty one', async () => {
  const { user, held } = await renderBox(DateBox);
  await user.click(screen.getAllByRole('spinbutton')[0]);
  await user.keyboard('0511');
  expect(held()).toBe('05-11-YYYY');
  await user.keyboard('2025');
  expect(held()).toBe('2025-11-05');
});

test('a half-typed date goes when its form empties it', async () => {
  const { user } = await renderBox(DateBox);
  await user.click(screen.getAllByRole('spinbutton')[0]);
  await user.keyboard('0511');
  await user.click(screen.getByText('Đặt lại'));
  expect(screen.getAllByRole('spinbutton').map((part) => part.textContent)).toEqual(['DD', 'MM', 'YYYY']);
});

const AGENTS = [
  { id: 1, name: 'Đại lý An' },
  { id: 2, name: 'Đại lý Bình' },
];

function agentServer() {
  return fakeServer({
    'GET /agents': ({ query: { id, search = '' } }) => ({
      data: pageOf(AGENTS.filter((agent) => (id ? agent.id === Number(id) : agent.name.includes(search)))),
    }),
  });
}

test('in a picker, Enter searches and Enter again takes the match', async () => {
  const server = agentServer();
  const { user, input, held } = await renderBox(PickerBox, { source: '/agents', query: { store_id: 3 } });
  await user.type(input, 'Bình{Enter}');
  await screen.findByRole('option', { name: 'Đại lý Bình' });
  expect(held()).toBe('null');
  expect(server.calls.at(-1).query).toEqual({ store_id: '3', search: 'Bình', page: '1', per_page: '50' });

  await user.keyboard('{Enter}');
  expect([held(), input.value]).toEqual(['2', 'Đại lý Bình']);
});

test('a picker names an id that it was given', async () => {
  agentServer();
  const { input } = await renderBox(PickerBox, { source: '/agents', initial: 2 });
  await waitFor(() => expect(input.value).toBe('Đại lý Bình'));
});
