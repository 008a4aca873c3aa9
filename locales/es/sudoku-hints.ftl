sudoku_row = la fila { $number }
sudoku_column = la columna { $number }
sudoku_box = la caja { $number }

sudoku_hint_wrong_digit = Número erróneo
sudoku_hint_reveal = Revelar una casilla
sudoku_hint_skipped = Se parte de lo que tus marcas ya descartan mediante { $techniques }.
sudoku_cell_name_meaning = { $reason } ({ $cell } es la fila { $row }, columna { $column }).

sudoku_look_at_house = Fíjate en { $house }.
sudoku_look_for_digit_in = ¿Dónde puede ir el { $digit } en { $house }?
sudoku_look_for_digit = Fíjate en todos los lugares donde aún cabe el { $digit }.
sudoku_look_at_cells = Fíjate en qué puede ir en { $cells }.
sudoku_look_for_wrong_digit = Uno de tus números en { $house } está mal.
sudoku_out_of_steps = El solucionador se quedó sin pasos: este sudoku exige más de lo que sabe enseñar. Sí puede revelar una casilla.

sudoku_why_wrong_digit = El { $digit } de { $cell } está mal. Aún no rompe ninguna regla, pero con él no se puede terminar el sudoku.
sudoku_why_clashing_digit = El { $digit } de { $cell } está mal. Choca con { $twins }.
sudoku_why_reveal = Ninguna casilla tiene menos candidatos que { $cell }. El siguiente paso revela su número.
sudoku_why_full_house = En { $house } solo queda vacía { $cell }, así que lleva el único número que falta.
sudoku_why_hidden_single =
    En { $house } tiene que haber un { $digit }. { $marked ->
        [one] El { $digit } marcado descarta
       *[other] Los { $digit } marcados descartan
    } todas sus casillas vacías menos una.
sudoku_why_hidden_single_by_notes =
    En { $house } tiene que haber un { $digit }. { $marked ->
        [0] Los pasos anteriores
       *[other] Los pasos anteriores y los números marcados
    } descartan todas sus casillas vacías menos una.
sudoku_why_naked_single = Entre la fila, la columna y la caja de { $cell } ya hay ocho números distintos, así que solo le queda uno.
sudoku_why_naked_single_by_notes = En { $cell } están descartados todos los números menos uno.
sudoku_why_intersection = Todos los lugares del { $digit } en { $house } están en { $crossing }. Uno de ellos tiene que ser el { $digit }, así que no cabe en el resto de { $crossing }.
sudoku_why_naked_subset =
    En conjunto, { $cells } solo admiten { $digits }. Son { $size ->
        [2] dos
        [3] tres
       *[4] cuatro
    } números para otras tantas casillas, así que ninguno puede ir en otra casilla de { $houses }.
sudoku_why_hidden_subset =
    En { $house }, los números { $digits } solo caben en { $cells }. Necesitan esas { $size ->
        [2] dos
        [3] tres
       *[4] cuatro
    } casillas, así que en ellas no cabe ningún otro número.
sudoku_why_fish =
    { $lines ->
       *[rows] En las filas { $base }, el { $digit } solo cabe en las columnas { $cover }. Cada una de esas filas necesita el suyo, así que juntas aportan los { $digit } de todas esas columnas.
        [columns] En las columnas { $base }, el { $digit } solo cabe en las filas { $cover }. Cada una de esas columnas necesita el suyo, así que juntas aportan los { $digit } de todas esas filas.
    }
sudoku_why_finned_fish =
    { $lines ->
       *[rows] En las filas { $base }, el { $digit } solo cabe en las columnas { $cover }, salvo por la aleta de { $fins }. O la aleta tiene el { $digit }, o esas filas aportan los { $digit } de todas esas columnas.
        [columns] En las columnas { $base }, el { $digit } solo cabe en las filas { $cover }, salvo por la aleta de { $fins }. O la aleta tiene el { $digit }, o esas columnas aportan los { $digit } de todas esas filas.
    } Se elimina lo que quedaría descartado en ambos casos.
sudoku_why_franken_fish = { CAPITAL($base) } necesitan un { $digit } distinto cada una, y todos sus lugares están en { $cover }. Así que aportan los { $digit } de todas estas.
sudoku_why_finned_franken_fish = Salvo por la aleta de { $fins }, todos los lugares del { $digit } en { $base } están en { $cover }. O la aleta tiene el { $digit }, o el primer grupo aporta los { $digit } del segundo. Se elimina lo que quedaría descartado en ambos casos.
sudoku_why_two_links = El { $digit } tiene dos lugares en { $first } y dos en { $second }. De ellos, { $a } y { $b } comparten { $joint }, así que no pueden ser { $digit } a la vez. Entonces tiene que serlo { $start } o { $end }, y no puede serlo ninguna casilla que vea ambas.
sudoku_why_empty_rectangle = El { $digit } de { $line } está en { $far } o en { $near }. Si está en { $near }, cierra { $arm }, y el { $digit } de { $block } tiene que ir en { $other_arm }. Una casilla de { $other_arm } que vea { $far } lo pierde en ambos casos.
sudoku_why_wing =
    Si { $pivot } es { $x }, { $a } es { $shared }. Si es { $y }, { $b } es { $shared }. { $kind ->
       *[xy] En ambos casos una de las dos es { $shared }, así que no puede serlo ninguna casilla que vea ambas.
        [xyz] Si no, ella misma es { $shared }. Así que ninguna casilla que vea las tres puede ser { $shared }.
    }
sudoku_why_w_wing = Tanto { $a } como { $b } son { $pair }. Si las dos fueran { $bridge }, el { $bridge } no cabría en { $house }. Así que una de ellas es { $other }, y no puede serlo ninguna casilla que vea ambas.
sudoku_why_deadly_pattern = Si en { $cells } solo hubiera { $pair }, los dos números podrían intercambiarse y el sudoku tendría dos soluciones. { $escape }
sudoku_escape_one_cell = Solo { $cell } tiene otro candidato, así que debe usarlo.
sudoku_escape_one_digit = La única salida es un { $digit } en { $cells }, así que ninguna casilla que las vea todas puede ser { $digit }.
sudoku_escape_confined = El { $digit } de { $house } tiene que estar en { $cells }, así que un { $other } en la otra forzaría justo eso.
sudoku_escape_subset = Así que { $cells } tiene que ser { $extras }. Junto con { $partners }, eso agota los números { $digits } en { $house }.
sudoku_escape_hidden = Los { $digit } de { $row } y { $column } solo caben en el rectángulo, así que un { $other } en { $cell } forzaría justo eso.
sudoku_escape_diagonal = Los { $digit } de { $lines } solo caben en el rectángulo, así que un { $digit } en { $cells } lo pondría en ambas y forzaría justo eso.
sudoku_why_avoidable_corner = En { $filled } no hay ningún número dado. Si { $cell } completara su rectángulo de { $pair }, los dos números podrían intercambiarse y el sudoku tendría dos soluciones.
sudoku_why_avoidable_side = En { $filled } no hay números dados. Si { $open } completaran su rectángulo de { $pair }, los dos números podrían intercambiarse y el sudoku tendría dos soluciones. Así que una de esas casillas es { $digit }, y no puede serlo ninguna que vea ambas.
sudoku_why_bug = Todas las casillas vacías tienen dos candidatos, salvo { $cell }. Sin su { $digit }, cada número tendría exactamente dos lugares en cada fila, columna y caja, y un tablero así nunca tiene solución única.
sudoku_why_colouring = Cada línea une los dos únicos lugares del { $digit } en una fila, columna o caja. Coloréalos alternando: en un color todos son { $digit }, y en el otro, ninguno. { $ending }
sudoku_colour_sees_itself = Pero { $cell } ve una casilla de su mismo color, así que ese color es el falso.
sudoku_cell_sees_both_colours = Una casilla que vea los dos colores lo pierde en ambos casos.
sudoku_why_almost_locked =
    Dos grupos tienen cada uno un número más que casillas: { $a_cells } ({ $a_digits }); y { $b_cells } ({ $b_digits }). { $links ->
        [1] Todos sus { $restricted } se ven entre sí, así que un grupo se queda sin el { $restricted } y necesita todos sus demás números. Eso sitúa { $targets } en un grupo o en el otro.
       *[other] No pueden compartir { $restricted }, así que cada grupo se queda con uno de ellos y necesita todos sus demás números.
    }
sudoku_why_wxyz_wing = Las cuatro casillas { $cells } solo admiten el { $digit } y los números { $others }. Estos tres caben como mucho una vez cada uno, porque sus lugares se ven entre sí. Así que una de las casillas es { $digit }, y no puede serlo ninguna que vea todos sus { $digit }.
sudoku_why_sue_de_coq = Toma { $core }, junto con { $line_cells } en { $line } y { $block_cells } en { $block }. Tienen los números justos para llenarse, así que se usan todos: { $line_digits } en { $line }, y { $block_digits } en { $block }.
sudoku_why_medusa_trap = Cada línea une dos candidatos de los que exactamente uno es verdadero. Coloréalos alternando: un color es todo verdadero y el otro, todo falso. Un candidato que choque con los dos colores cae en ambos casos.
sudoku_why_medusa_clash = Cada línea une dos candidatos de los que exactamente uno es verdadero. Coloréalos alternando: un color es todo verdadero y el otro, todo falso. El { $digit } de { $cell } choca con su propio color, así que ese color es el falso.
sudoku_why_medusa_empties = Cada línea une dos candidatos de los que exactamente uno es verdadero. Coloréalos alternando: un color es todo verdadero y el otro, todo falso. Un color dejaría { $cell } sin candidatos, así que es el falso.

sudoku_claim_is = { $cells } es { $digit }
sudoku_claim_is_not = { $cells } no es { $digit }
sudoku_claims_continue = así sucesivamente por los enlaces
sudoku_why_chain = La cadena demuestra que { $first } o bien { $last }. Lo que choque con ambas opciones es falso.
sudoku_why_loop = La cadena se cierra en un bucle, así que un extremo de cada enlace discontinuo es verdadero. Lo que choque con los dos extremos de uno es falso.
sudoku_why_loop_through_sets = La cadena se cierra en un bucle, así que un extremo de cada enlace discontinuo es verdadero, y cada conjunto del recorrido necesita todos sus demás números.
sudoku_why_remote_pair = A lo largo de estas casillas se alternan { $pair }. Así que { $ends } tienen uno cada una, y una casilla que vea ambas no puede tener ninguno de los dos.
sudoku_why_death_blossom = Sea cual sea el número de { $stem }, bloquea uno de los conjuntos marcados, que entonces contiene el { $digit }. Ninguna casilla que vea todos sus { $digit } puede ser { $digit }.
sudoku_why_contradiction =
    { $count ->
        [0] Supón que { $supposed }.
       *[other] Supón que { $supposed }. Entonces { $claims }.
    } Al final, { $cell } tiene que ser { $digit } y a la vez no puede serlo, así que la suposición era falsa.
sudoku_why_convergence = O bien { $options }. Sigue los enlaces desde cada opción: en todos los casos, { $goal }.

sudoku_chain_pair = Si { $cell } no es { $digit }, es { $other }, el único candidato que le queda.
sudoku_chain_places =
    { $count ->
        [one] Si { $from } no es { $digit }, entonces { $to } es { $digit }: no tiene otro lugar en { $house }.
       *[other] Si el { $digit } no está en { $from }, entonces { $to } es { $digit }: no tiene otro lugar en { $house }.
    }
sudoku_chain_set = Si el { $digit } no está en { $from }, entonces en { $set } hay que usar { $rest }, así que { $to } es { $other }.
sudoku_chain_cell = Si { $cell } es { $digit }, no es { $other }.
sudoku_chain_sight =
    { $count ->
        [one] Si { $from } es { $digit }, entonces { $to } no es { $digit }.
       *[other] Si { $from } es { $digit }, entonces el { $digit } no está en { $to }.
    }

sudoku_then_put = Pon el { $digit } en { $cell }.
sudoku_then_erase = Borra el { $digit } de { $cell }.
sudoku_then_remove = Elimina { $removals }.
sudoku_then_remove_and_put = Elimina { $removals }. Así queda un solo lugar para el { $digit }: ponlo en { $cell }.
sudoku_removal = { $digits } de { $cells }
sudoku_removals = { $earlier }; { $removal }
