import Search from '@mui/icons-material/Search';
import { Box, Paper, Typography } from '@mui/material';
import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { TextBox } from '../../ui/inputs/TextBox';
import { useIsPhone } from '../../ui/useIsPhone';
import { KeyHint, KEYS } from '../shortcuts';
import { useTypingIntoProductBox } from './productBoxFocus';
import type { ProductSearchState } from './useProductSearch';

export type BoxSearch<P> = Omit<ProductSearchState<P>, 'isExact' | 'scan' | 'forgetMiss' | 'unknownBarcode'>;

interface ProductBoxProps<P> {
  search: BoxSearch<P>;
  /** Draws a match. */
  children: (product: P) => ReactNode;
  error?: string;
  autoFocus: boolean;
  /** An arrow key in the empty box. */
  onLeave: () => void;
}

const DROPPED = {
  position: 'absolute',
  top: 'calc(100% + 4px)',
  left: 0,
  right: 0,
  py: 0.5,
  maxHeight: '60vh',
  overflowY: 'auto',
};

/** The one box to type or scan into. It empties at Enter, before the server answers, so a scanner never waits. */
export function ProductBox<P extends { id: number }>(props: ProductBoxProps<P>): ReactNode {
  const { children, error, autoFocus, onLeave } = props;
  const translate = useTranslate();
  const id = useId();
  const isPhone = useIsPhone();
  const [hasFocus, setFocus] = useState(false);
  const { text, type, matches, active, move, pick, enter, clear, failure } = props.search;
  const isOpen = hasFocus && Boolean(matches?.length);
  useTypingIntoProductBox(() => type(text));

  function onKeyDown(event: KeyboardEvent): void {
    const step = (by: number) => () => (text === '' && !isOpen ? onLeave() : move(by));
    const act = { Enter: enter, Escape: clear, ArrowDown: step(1), ArrowUp: step(-1) }[event.key];
    if (!act) return;
    event.preventDefault();
    act();
  }

  return (
    <Box
      aria-keyshortcuts={KEYS.product}
      onFocus={() => setFocus(true)}
      onBlur={() => setFocus(false)}
      sx={{ position: 'relative', flexGrow: 1, minWidth: 0 }}
    >
      <TextBox
        {...{ autoFocus, onKeyDown }}
        value={text}
        onChange={type}
        ariaLabel={translate('lines.search')}
        placeholder={translate('lines.search')}
        error={failure ?? error}
        start={isPhone ? undefined : <Search fontSize="small" />}
        end={<KeyHint name={KEYS.product} />}
        html={{
          role: 'combobox',
          enterKeyHint: 'search',
          'aria-autocomplete': 'list',
          'aria-expanded': isOpen,
          'aria-controls': isOpen ? id : undefined,
          'aria-activedescendant': isOpen ? `${id}${active}` : undefined,
        }}
      />
      {hasFocus && matches?.length === 0 && (
        <Paper elevation={6} role="status" sx={DROPPED}>
          <Typography color="textSecondary" sx={{ px: 2, py: 1, overflowWrap: 'anywhere' }}>
            {translate('lines.not_found', { text })}
          </Typography>
        </Paper>
      )}
      {isOpen && (
        <Paper
          id={id}
          role="listbox"
          aria-label={translate('lines.catalogue')}
          elevation={6}
          onMouseDown={(event) => event.preventDefault()}
          sx={DROPPED}
        >
          {matches?.map((product, index) => (
            <Box
              key={product.id}
              id={`${id}${index}`}
              role="option"
              aria-selected={index === active}
              onClick={() => pick(product)}
              sx={{
                px: 2,
                py: 0.75,
                cursor: 'pointer',
                '&:hover': { bgcolor: 'action.hover' },
                '&[aria-selected=true]': { bgcolor: 'action.selected' },
              }}
            >
              {children(product)}
            </Box>
          ))}
        </Paper>
      )}
    </Box>
  );
}
