import type * as vi from '../vi/invoices';

export const messages: typeof vi.messages = {
  resources: {
    invoices: {
      name: 'Facturas electrónicas',
      empty: 'Para emitir una factura, abra un pedido aprobado o seleccione varios en la lista de pedidos.',
      search: 'Número, pedido, comprador',
      sum: 'Total vigente',
      fields: {
        invoice_no: 'N.º de factura',
        order_code: 'Pedido',
        kind: 'Clase',
        buyer: {
          name: 'Comprador',
          tax_code: 'Número fiscal',
          address: 'Dirección',
          email: 'Correo electrónico',
        },
        edits_buyer: 'Indicar otros datos del comprador',
        sub_total: 'Base imponible',
        tax_status: 'Autoridad fiscal',
        tax_authority_code: 'Código de la autoridad fiscal',
        reservation_code: 'Código de consulta',
        template: 'Plantilla y serie',
        issued_at: 'Fecha de emisión',
        created_by_name: 'Creado por',
        parent_no: 'De la factura',
        document_code: 'Del documento',
        reason: 'Motivo',
        agreement: 'Acuerdo escrito',
        agreement_date: 'Fecha del acuerdo',
      },
    },
  },
  invoices: {
    panel: 'Factura',
    unnumbered: 'Aún sin número',
    no_tax_code: 'Sin número fiscal',
    sample: 'Muestra',
    samples: 'Estas facturas son muestras para hacer pruebas y no tienen validez legal.',
    chain: 'Facturas del pedido %{code}',
    see: 'Ver la factura',
    download: 'Descargar %{name}',
    download_zip: 'Descargar ZIP',
    at_most: 'Seleccione como máximo %{limit} cada vez',
    check_again: 'Comprobar de nuevo',
    checked: 'Consultado a Viettel: %{state}.',
    send_to_tax: 'Enviar a la autoridad fiscal',
    due: 'falta ajustar la factura en %{total} VNĐ.',
    change_due: 'El pedido está facturado, así que este documento necesita una factura de ajuste.',
    kinds: {
      original: 'Original',
      replacement: 'Sustitutiva',
      money_adjustment: 'Ajuste de importe',
      info_adjustment: 'Ajuste de datos',
    },
    statuses: {
      pending: 'Pendiente',
      issued: 'Emitida',
      replaced: 'Sustituida',
      refused: 'Denegada',
    },
    tax_statuses: {
      not_sent: 'Sin enviar',
      sent: 'Sin respuesta',
      accepted: 'Aceptada',
      rejected: 'Rechazada',
      other: 'Desconocido',
    },
    order_statuses: {
      none: 'Sin facturar',
      pending: 'Pendiente',
      issued: 'Facturado',
    },
    change_statuses: {
      none: 'No requiere ajuste',
      due: 'Por ajustar',
      pending: 'Pendiente',
      issued: 'Ajustada',
    },
    outcomes: {
      issued: 'Emitida',
      pending: 'Pendiente',
      unconfirmed: 'Por confirmar',
      failed: 'No emitida',
    },
    lines: {
      name: 'Bienes y servicios',
      net: 'Importe',
      discount: 'Descuento %{amount}',
    },
    notices: {
      pending: {
        title: 'Viettel no ha confirmado la factura',
        text: 'Puede que ya esté emitida, así que no la repita en otro sitio. Sokho la consulta y solo la reenvía si Viettel no la tiene.',
      },
      refused: {
        title: 'La factura no se ha emitido',
        text: 'Una vez resuelta la causa, puede volver a intentarlo.',
      },
      replaced: {
        title: 'Esta factura ya no está vigente',
        text: 'La sustituye la factura',
      },
      not_sent: {
        title: 'Sin enviar a la autoridad fiscal',
        text: 'Viettel ha emitido la factura, pero aún no la ha remitido.',
      },
      sent: {
        title: 'A la espera de la autoridad fiscal',
        text: 'Sokho anotará la respuesta cuando llegue.',
      },
      rejected: {
        title: 'La autoridad fiscal la ha rechazado',
        text: 'Consulte el motivo en el portal S-Invoice y después sustituya o ajuste la factura.',
      },
      other: {
        title: 'La respuesta de la autoridad fiscal no está clara',
        text: 'Consulte esta factura en el portal S-Invoice.',
      },
    },
    issue: {
      open: 'Emitir factura',
      title: 'Facturar el pedido %{code}',
      preview: 'Vista previa',
      submit: 'Emitir',
      final: 'Una factura emitida no se puede anular, solo ajustar o sustituir.',
      issued: 'Factura %{number} emitida.',
      pending: 'Viettel no ha confirmado la factura. Sokho volverá a consultarla.',
      zero_title: '¿Emitir con IVA del 0 %?',
      zero_confirm: 'Emitir al 0 %',
    },
    selection: {
      open: 'Emitir %{smart_count} factura |||| Emitir %{smart_count} facturas',
      title: 'Facturar %{smart_count} pedido |||| Facturar %{smart_count} pedidos',
      done: 'Emitidas: %{issued} de %{total}.',
    },
    correct: {
      title: '¿Hay algún error?',
      methods:
        'Si los datos del comprador son incorrectos, ajústela o sustitúyala. Las correcciones posteriores deben seguir el primer método elegido.',
      not_now:
        'Ahora no se pueden corregir sus datos: falta la respuesta de Viettel o de la autoridad fiscal, o el método ya elegido lo impide.',
      money:
        'Para cambiar el importe, cree una devolución o un ajuste de deuda del pedido. Su factura saldrá ya rellenada.',
      agreement_hint: 'Título o número del acta firmada con el comprador',
      replacement: {
        open: 'Sustituir',
        title: 'Sustituir la factura %{number}',
        effect: 'La nueva factura lleva los mismos productos e importes. La anterior deja de estar vigente.',
      },
      info_adjustment: {
        open: 'Ajustar datos',
        title: 'Ajustar los datos de la factura %{number}',
        effect:
          'La factura anterior sigue vigente. El ajuste recoge los datos correctos y no cambia ningún importe.',
      },
      money_adjustment: {
        open: 'Emitir factura de ajuste',
        title: 'Ajustar el importe de la factura %{number}',
        effect: 'Los importes salen del documento contabilizado, para que facturas y libros cuadren.',
      },
    },
    mail: {
      open: 'Enviar por correo',
      title: 'Enviar la factura %{number}',
      hint: 'Viettel enviará la factura a esta dirección',
      send: 'Enviar',
      sent: 'Factura enviada a %{email}.',
    },
    off: {
      title: 'La facturación electrónica está desactivada',
      server: 'Para usarla, quien administra el servidor debe definir VIETTEL_BASE_URL y reiniciar Sokho.',
      store:
        'Para emitir facturas, indique la cuenta de Viettel S-Invoice, la plantilla y la serie en la configuración de la tienda.',
      ask_owner: 'El propietario puede activarla en la configuración de la tienda.',
    },
    usage: {
      title: 'Números de factura',
      used: 'Usados',
      unused: 'Disponibles',
      total: 'Total',
      low: 'Números de factura restantes: %{unused} (aviso en %{limit}). Compre más a Viettel.',
      none_left: 'No quedan números de factura. Compre más a Viettel.',
      asking: 'Consultando a Viettel...',
      unknown: 'Viettel no ha facilitado cifras. Pruebe la conexión en la configuración de la tienda.',
      checked_at: 'Según Viettel, %{time}',
    },
    connection: {
      test: 'Probar la conexión',
      works: 'Conectado con Viettel. La plantilla y la serie son válidas.',
      choose_template: 'Sesión iniciada, pero la plantilla y la serie no coinciden. Elija una de la cuenta:',
      no_templates:
        'Sesión iniciada, pero este número fiscal no tiene plantillas de factura. Registre una en Viettel.',
    },
  },
};
