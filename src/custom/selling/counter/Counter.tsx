import { Box, Card, useMediaQuery } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { Device } from '../../../device';
import { useShortcuts } from '../../../editor/shortcuts';
import { hasRewards, RewardList } from '../orders/prices/Rewards';
import { BasketLines } from './basket/BasketLines';
import { priceBasket } from './basket/pricedBasket';
import { useBaskets } from './basket/useBaskets';
import { CounterHeader } from './CounterHeader';
import { Favourites } from './finding/Favourites';
import { ProductFinder } from './finding/ProductFinder';
import { useFinding } from './finding/useFinding';
import { LastSale } from './paying/LastSale';
import { PayBar, PayPanel } from './paying/PayPanel';
import { usePaying } from './paying/usePaying';
import { ReceiptPrinter, useReceiptPrinter } from './receipt/ReceiptPrinter';
import { useLookUpCode } from './receipt/useLookUpCode';
import { ReturnDialog, useExchange } from './ReturnDialog';

const COLUMN = { display: 'flex', flexDirection: 'column', gap: 1.25, minWidth: 0, minHeight: 0 };

export function Counter({ device }: { device: Device }): ReactNode {
  const translate = useTranslate();
  const isNarrow = useMediaQuery('(max-width: 739px)', { noSsr: true });
  const isTouch = useMediaQuery('(pointer: coarse)', { noSsr: true });
  const { state, basket, keeper } = useBaskets(device.setup.store_id);
  const priced = priceBasket(translate, device, basket);
  const printer = useReceiptPrinter();
  const last = useLookUpCode(device.setup.store_id, state.last);
  /** A receipt's payment code, or empty while the sale is still to be named. */
  const [returning, setReturning] = useState<string>();
  /** On a narrow screen, the basket whose payment has taken the place of its goods. */
  const [openedId, setOpenedId] = useState<string>();
  const showGoods = (): void => setOpenedId(undefined);
  const finding = useFinding({ device, keeper, basket, isTouch, onScan: showGoods, onReceipt: setReturning });
  const paying = usePaying({
    device,
    keeper,
    priced,
    onRefused: (hasLines) => setOpenedId(hasLines ? undefined : basket.id),
    onSold(receipt) {
      finding.restart();
      if (printer.printsEach) printer.print(receipt);
    },
  });
  useExchange(device, keeper);
  useShortcuts();
  const showsGoods = !isNarrow || openedId !== basket.id;
  const isEmpty = basket.lines.length === 0;
  const isLocked = basket.sent !== undefined;

  return (
    <>
      <CounterHeader {...{ state, keeper, device, printer, isNarrow }} onReturn={() => setReturning('')} />
      <Box
        sx={{
          display: 'grid',
          gridTemplate: isNarrow
            ? 'minmax(0, 1fr) / 100%'
            : '100% / minmax(0, 1fr) clamp(330px, 31vw, 480px)',
          gap: 1.25,
          flexGrow: 1,
          minHeight: 0,
          p: 1.25,
        }}
      >
        {showsGoods && (
          <Box sx={COLUMN}>
            <ProductFinder {...{ device, finding, basket, isTouch }} />
            {last && <LastSale receipt={last} isLarge={isEmpty} onPrint={printer.print} />}
            {!(isEmpty && state.last) && (
              <Card inert={isLocked} sx={{ flex: '1 1 0', minHeight: 96, overflowY: 'auto' }}>
                <BasketLines {...{ device, keeper, priced, isTouch }} problemsOf={paying.problemsOf} />
                {!isEmpty && hasRewards(priced.prices) && (
                  <Box sx={{ display: 'grid', gap: 1, p: 1.5 }}>
                    <RewardList
                      prices={priced.prices}
                      declined={basket.declined}
                      onChange={(declined) => keeper.edit(() => ({ declined }))}
                    />
                  </Box>
                )}
              </Card>
            )}
            <Favourites device={device} agencyId={basket.agency_id} onPick={finding.take} />
            {isNarrow && (
              <PayBar due={paying.settlement.due} isEmpty={isEmpty} onOpen={() => setOpenedId(basket.id)} />
            )}
          </Box>
        )}
        {(!isNarrow || !showsGoods) && (
          <PayPanel
            {...{ device, keeper, priced, paying, isTouch }}
            onBack={isNarrow ? showGoods : undefined}
          />
        )}
      </Box>
      {returning !== undefined && (
        <ReturnDialog
          storeId={device.setup.store_id}
          code={returning}
          onClose={() => setReturning(undefined)}
        />
      )}
      <ReceiptPrinter printer={printer} setup={device.setup} />
    </>
  );
}
