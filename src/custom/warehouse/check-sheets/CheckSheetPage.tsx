import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { useAccess } from '../../../providers/access';
import { DownloadButton } from '../../../ui/DownloadButton';
import { DocumentFrame } from '../../../editor/frame/DocumentFrame';
import { DocumentPage, type OpenDocument } from '../../../editor/frame/DocumentPage';
import { LineEditor } from '../../../editor/frame/LineEditor';
import { Figure } from '../../../editor/Panel';
import { PlainApproval } from '../../../editor/frame/PlainApproval';
import { useDocumentEditor } from '../../../editor/frame/useDocumentEditor';
import { Slot } from '../../Slot';
import { goodsIn } from '../stock/goods';
import { newCountLine, savedCountLines, TALLY } from './countLine';
import { SheetFigures } from './SheetFigures';
import { SHEET_LAYOUT, VALUED_SHEET_LAYOUT } from './sheetLayout';
import { SheetScope } from './SheetScope';
import { sheetType, type Sheet } from './sheetType';

function SheetEditor({ open }: { open: OpenDocument<Sheet> }): ReactNode {
  const sheet = open.document;
  const translate = useTranslate();
  const { can } = useAccess();
  const state = useDocumentEditor(sheetType, open, sheet && { lines: savedCountLines(sheet) });
  const { editor, lines, readOnly } = state;
  const store_id = useWatch({ control: editor.form.control, name: 'store_id' });

  return (
    <DocumentFrame
      state={state}
      party={
        !readOnly && (
          <>
            <SheetScope lines={lines} storeId={store_id} />
            <Slot name="countNotice" storeId={store_id} />
          </>
        )
      }
      totals={<SheetFigures lines={lines.all} />}
      headline={
        <Figure
          stacked
          label={translate('resources.check_sheets.uncounted')}
          amount={lines.all.filter(({ quantity }) => quantity === null).length}
        />
      }
      actions={
        sheet && (
          <DownloadButton
            label={translate('list.export')}
            path="/inventory-check-sheet/{id}/export"
            id={sheet.id}
          />
        )
      }
      approval={(document) => (
        <PlainApproval
          {...state}
          document={document}
          effect={translate('resources.check_sheets.approve_effect')}
        >
          <SheetFigures lines={savedCountLines(document)} />
        </PlainApproval>
      )}
    >
      <LineEditor
        {...{ lines, readOnly }}
        layout={can('cost-list') ? VALUED_SHEET_LAYOUT : SHEET_LAYOUT}
        source={{ ...goodsIn({ store_id }), lineOf: newCountLine, tally: TALLY, takesInactive: true }}
      />
    </DocumentFrame>
  );
}

export function CheckSheetPage(): ReactNode {
  return <DocumentPage type={sheetType}>{(open) => <SheetEditor open={open} />}</DocumentPage>;
}
