import { expect, test } from 'vitest';
import { i18nProvider } from './i18nProvider';

test('the language chosen last stays, though an earlier one loads later', async () => {
  await Promise.all([i18nProvider.changeLocale('de'), i18nProvider.changeLocale('vi')]);

  expect(i18nProvider.translate('actions.save')).toBe('Lưu');
});
