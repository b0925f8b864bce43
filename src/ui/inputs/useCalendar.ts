import type { LocalizationProviderProps } from '@mui/x-date-pickers/LocalizationProvider';
import { skipToken, useQuery } from '@tanstack/react-query';
import { useLocale } from 'react-admin';
import { DEFAULT_LANGUAGE } from '../../../domain/languages';
import { texts as vietnamese } from './calendars/vi';

const others = import.meta.glob<typeof vietnamese>(['./calendars/*.ts', '!./calendars/vi.ts'], {
  import: 'texts',
});

/** A date picker's words and month names. They are Vietnamese until the user's language has loaded. */
export function useCalendar(): Pick<LocalizationProviderProps<string>, 'adapterLocale' | 'localeText'> {
  const language = useLocale();
  const load = others[`./calendars/${language}.ts`];
  const { data: loaded } = useQuery({
    queryKey: ['calendar', language],
    queryFn: load ?? skipToken,
    staleTime: 'static',
    gcTime: Infinity,
  });
  return {
    adapterLocale: loaded ? language : DEFAULT_LANGUAGE,
    localeText: (loaded ?? vietnamese).components.MuiLocalizationProvider.defaultProps.localeText,
  };
}
