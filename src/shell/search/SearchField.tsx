import Close from '@mui/icons-material/Close';
import Search from '@mui/icons-material/Search';
import { Box, CircularProgress, InputBase } from '@mui/material';
import type { AriaAttributes, KeyboardEvent, ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { LIMITS } from '../../../domain/limits';
import { IconAction } from '../../ui/IconAction';

export interface Typed {
  text: string;
  /** How far the arrows have moved down the hits. */
  steps: number;
  /** Enter was pressed before there was a hit to open. */
  isEntered?: boolean;
}

export interface SearchFieldProps {
  typed: Typed;
  onType: (typed: Typed) => void;
  onClose: () => void;
}

interface OwnProps extends SearchFieldProps {
  isBusy: boolean;
  /** Given once there are hits. */
  hits?: { aria: AriaAttributes; onEnter: () => void };
}

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

export function SearchField({ typed, onType, onClose, isBusy, hits }: OwnProps): ReactNode {
  const translate = useTranslate();

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step && event.key !== 'Enter') return;
    event.preventDefault();
    if (step) onType({ text: typed.text, steps: hits ? typed.steps + step : 0 });
    else if (hits) hits.onEnter();
    else onType({ ...typed, isEntered: true });
  }

  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.25, px: 2, py: 1.25 }}>
      <Search color="secondary" fontSize="small" />
      <InputBase
        autoFocus
        fullWidth
        value={typed.text}
        placeholder={translate('search.placeholder')}
        onChange={({ target }) => onType({ text: target.value, steps: 0 })}
        onKeyDown={onKeyDown}
        sx={{ fontSize: '1rem' }}
        inputProps={{
          role: 'combobox',
          'data-scans': 'search',
          autoComplete: 'off',
          maxLength: LIMITS.name,
          'aria-label': translate('search.name'),
          'aria-expanded': hits !== undefined,
          ...hits?.aria,
        }}
      />
      {isBusy && <CircularProgress size={16} aria-hidden sx={{ flexShrink: 0 }} />}
      <IconAction label={translate('actions.close')} onClick={onClose}>
        <Close />
      </IconAction>
    </Box>
  );
}
