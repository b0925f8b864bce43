import { Box } from '@mui/material';
import { useEffect, type ReactNode } from 'react';

export const KEYS = {
  walkIn: 'F2',
  product: 'F3',
  party: 'F4',
  lastPrice: 'F7',
  save: 'F8',
  approve: 'F9',
  print: 'F10',
  // At the counter.
  cash: 'F2',
  way: 'F7',
  hold: 'F8',
};

/** A control of a line answers only for the line in focus, or else for the one last added. */
function controlFor(key: string): HTMLElement | undefined {
  const line = document.activeElement?.closest('[data-line]') ?? document.querySelector('[data-latest=true]');
  return [...document.querySelectorAll<HTMLElement>(`[aria-keyshortcuts=${key}]`)].find((control) =>
    [null, line].includes(control.closest('[data-line]')),
  );
}

function onKeyDown(event: KeyboardEvent): void {
  const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (isModified || !Object.values(KEYS).includes(event.key)) return;
  event.preventDefault();
  if (event.repeat || document.activeElement?.closest('.MuiModal-root')) return;
  const control = controlFor(event.key);
  const input = control?.querySelector('input');
  input?.focus();
  input?.select();
  if (!input) control?.click();
}

/** Makes each key press the button, or focus the input within the element, that has it as `aria-keyshortcuts`. */
export function useShortcuts(): void {
  useEffect(() => {
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);
}

/** Names a key, on screens wide enough to have a keyboard. */
export function KeyHint({ name }: { name: string }): ReactNode {
  return (
    <Box
      component="kbd"
      aria-hidden
      sx={{
        display: { xs: 'none', md: 'inline-block' },
        ml: 0.75,
        px: 0.5,
        border: '1px solid color-mix(in srgb, currentColor 35%, transparent)',
        borderRadius: 0.5,
        font: 'inherit',
        fontSize: '0.6875rem',
        fontWeight: 500,
        lineHeight: '15px',
      }}
    >
      {name}
    </Box>
  );
}
