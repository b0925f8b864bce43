import EventOutlined from '@mui/icons-material/EventOutlined';
import { IconButton, InputAdornment } from '@mui/material';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DateField, type DateFieldProps } from '@mui/x-date-pickers/DateField';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import dayjs, { type Dayjs } from 'dayjs';
import { useRef, useState, type ComponentType, type KeyboardEvent, type ReactNode } from 'react';
import { isDay, type Day } from '../../../domain/dates';
import { undoIfScanned } from '../keyboard/scans';
import { lazyDialog } from '../lazyDialog';
import { frameProps } from './TextBox';
import type { ControlProps } from './types';
import { useCalendar } from './useCalendar';

const Calendar = lazyDialog(() => import('./Calendar'), 'Calendar');

interface FieldProps extends Pick<DateFieldProps, 'format' | 'value' | 'slotProps'> {
  onChange: (date: Dayjs | null) => void;
}

/** How finely a box takes time. */
export interface Precision {
  Field: ComponentType<FieldProps>;
  shownAs: string;
  reportedAs: string;
  isWhole: (value: string) => boolean;
}

const DAYS: Precision = {
  Field: DateField,
  shownAs: 'DD-MM-YYYY',
  reportedAs: 'YYYY-MM-DD',
  isWhole: isDay,
};

/** Shows DD-MM-YYYY and reports YYYY-MM-DD, by default. While a date is half typed, its value fails `isWhole`. */
export function DateBox(props: ControlProps<Day | null> & { precision?: Precision }): ReactNode {
  const { Field, shownAs, reportedAs, isWhole } = props.precision ?? DAYS;
  const toValue = (date: Dayjs | null): string | null => date && date.format(reportedAs);
  const { value, onChange, label, name, required, readOnly, autoFocus, inputRef, onBlur, sx } = props;
  const language = useCalendar();
  const frame = useRef<HTMLDivElement>(null);
  const [isChoosing, setChoosing] = useState(false);
  const [shown, setShown] = useState(value ? dayjs(value) : null);
  const [known, setKnown] = useState(value);
  const [halfTyped, setHalfTyped] = useState<string | null>(null);
  const [edition, setEdition] = useState(0);
  if (value !== known) {
    setKnown(value);
    // The field keeps a half-typed date to itself, so only a new field is rid of it.
    if (halfTyped !== null && value !== halfTyped) {
      setHalfTyped(null);
      setEdition(edition + 1);
    }
    if (value !== toValue(shown)) setShown(value && isWhole(value) ? dayjs(value) : null);
  }

  // The field calls a half-typed date null, which a form would save as no date at all.
  function reportHalfTyped({ currentTarget }: KeyboardEvent): void {
    if (shown !== null) return;
    const text = currentTarget.querySelector('input')?.value ?? '';
    const typed = /\d/.test(text) ? text : null;
    setHalfTyped(typed);
    if (typed !== value) onChange(typed);
  }

  function putBack(): void {
    setShown(shown);
    setHalfTyped(null);
    setEdition(edition + 1);
    onChange(toValue(shown));
  }

  function report(date: Dayjs | null): void {
    setShown(date);
    onChange(toValue(date));
  }

  const opener = (
    <InputAdornment position="end">
      <IconButton
        size="small"
        edge="end"
        disabled={readOnly}
        aria-label={language.localeText?.openDatePickerDialogue?.(
          shown?.isValid() ? shown.format(shownAs) : null,
        )}
        onClick={(event) => {
          // The field would take a click for its own, and select its first part.
          event.preventDefault();
          setChoosing(true);
        }}
      >
        <EventOutlined fontSize="small" />
      </IconButton>
    </InputAdornment>
  );

  return (
    <LocalizationProvider dateAdapter={AdapterDayjs} {...language}>
      <Field
        key={edition}
        {...{ label, name, readOnly, autoFocus, inputRef, sx }}
        format={shownAs}
        value={shown}
        onChange={(date) => {
          setHalfTyped(null);
          report(date);
        }}
        slotProps={{
          textField: {
            size: 'small',
            fullWidth: true,
            required,
            onBlur,
            onKeyDownCapture: () => undoIfScanned(putBack),
            onKeyUp: reportHalfTyped,
            ...frameProps(props),
            slotProps: { input: { ref: frame, endAdornment: opener } },
          },
        }}
      />
      {isChoosing && (
        <Calendar
          {...{ label, required }}
          anchor={() => frame.current}
          value={shown?.isValid() ? shown : null}
          onChange={report}
          onClose={() => setChoosing(false)}
        />
      )}
    </LocalizationProvider>
  );
}
