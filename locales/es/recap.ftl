## The Spill: what changed since a person last played

recap = Desde tu turno
recap-left = Enfermería, por seguir bajo un dado: { $names }.
recap-struck = Enfermería, por un segundo dado: { $names }.
recap-spill-outs = Un tercer dado desbordó { $names }.
recap-leak = Los desbordes suben la fuga a { $count } dados.
recap-fell =
    { $count ->
        [one] Cayó { $count } dado.
       *[other] Cayeron { $count } dados.
    }
recap-fell-extra =
    { $count ->
        [one] Cayó { $count } dado, { $extra } por un punto extra.
       *[other] Cayeron { $count } dados, { $extra } por puntos extra.
    }
recap-ready = Lista: { $names }.
recap-work = { $name } { $deeds }.
recap-rescued = rescató { $count }
recap-removed = eliminó { $count }
recap-returned = devolvió { $count }
recap-used = usó { $card }
