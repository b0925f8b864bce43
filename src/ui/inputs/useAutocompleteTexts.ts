import { useTranslate } from 'react-admin';

/** The words of MUI's `Autocomplete`, which are otherwise English. */
export function useAutocompleteTexts(): Record<
  `${'loading' | 'noOptions' | 'clear' | 'open' | 'close'}Text`,
  string
> {
  const translate = useTranslate();
  return {
    loadingText: translate('messages.loading'),
    noOptionsText: translate('messages.no_data'),
    clearText: translate('actions.clear'),
    openText: translate('actions.open'),
    closeText: translate('actions.close'),
  };
}
