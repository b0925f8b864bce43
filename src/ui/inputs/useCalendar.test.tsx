import { screen } from '@testing-library/react';
import { useLocaleState } from 'react-admin';
import { expect, test } from 'vitest';
import { renderScreen } from '../../testing/render';
import { DateBox } from './DateBox';

function Switchable() {
  const [, setLanguage] = useLocaleState();
  return (
    <>
      <button onClick={() => setLanguage('de')}>Deutsch</button>
      <DateBox label="Datum" value="2026-03-05" onChange={() => {}} />
    </>
  );
}

test('the calendar follows the chosen language', async () => {
  const { user } = renderScreen(<Switchable />);
  expect(await screen.findByRole('button', { name: /^Chọn ngày/ })).toBeTruthy();

  await user.click(screen.getByRole('button', { name: 'Deutsch' }));
  await user.click(await screen.findByRole('button', { name: /^Datum auswählen.*05-03-2026/ }));
  expect(await screen.findByText('März 2026')).toBeTruthy();
});
