import type * as vi from '../vi/link-notes';

export const messages: typeof vi.messages = {
  link_notes: {
    collected:
      'Lo «cobrado» del informe descuenta también los reembolsos a distribuidores y, el día de su anulación, los cobros anulados, por lo que puede diferir de este total.',
    vat_on_purchases:
      'Estas son entradas completas. El IVA soportado del cierre de mes se calcula línea a línea, menos las devoluciones, bonificaciones de proveedores y anulaciones del periodo, por lo que puede diferir de este total.',
    debt_gain:
      'Este total es la variación de las deudas, no una ganancia. La fila del cierre de mes solo recoge bajas y bonificaciones de proveedores (sin IVA en una empresa); las bonificaciones a distribuidores ya se restan de los ingresos.',
    closing_debts:
      'Estas son las deudas de hoy, no las del final del periodo. La exportación del cierre de mes incluye el saldo final de cada contraparte.',
  },
};
