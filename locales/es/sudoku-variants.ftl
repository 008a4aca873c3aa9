sudoku_region = la región { $number }
sudoku_diagonal_falling = la diagonal que baja desde la izquierda
sudoku_diagonal_rising = la diagonal que sube desde la izquierda
sudoku_extra_region = la región sombreada de { $cell }
sudoku_houses =
    { $kind ->
       *[rows] las filas { $numbers }
        [columns] las columnas { $numbers }
        [boxes] las cajas { $numbers }
        [regions] las regiones { $numbers }
    }
sudoku_cage_at = la jaula de suma { $sum } de { $cell }

sudoku_variant_killer = Killer
sudoku_variant_x = Sudoku X
sudoku_variant_jigsaw = Irregular
sudoku_variant_other = Variante

sudoku_rule_cage = Los números de una jaula punteada son todos distintos y suman el número pequeño de su esquina, si lo tiene.
sudoku_rule_diagonal_falling = La diagonal que baja desde la izquierda contiene cada número una vez.
sudoku_rule_diagonal_rising = La diagonal que sube desde la izquierda contiene cada número una vez.
sudoku_rule_extra_region = Los números de una región sombreada son todos distintos.
sudoku_rule_thermometer = Los números de un termómetro crecen del bulbo a la punta.
sudoku_rule_arrow =
    { $circles ->
        [1] Los números de una flecha suman el de su círculo.
       *[other] Los números de una flecha suman el de su círculo alargado, leído de izquierda a derecha o de arriba abajo.
    }
sudoku_rule_white_dot =
    { $by ->
        [1] Dos números con un punto blanco entre ellos son consecutivos.
       *[other] Dos números separados por un punto blanco con un { $by } difieren en { $by }.
    }
sudoku_rule_black_dot =
    { $by ->
        [2] De dos números con un punto negro entre ellos, uno es el doble del otro.
       *[other] De dos números separados por un punto negro con un { $by }, uno es { $by } veces el otro.
    }
sudoku_rule_xv =
    { $sum ->
        [5] Dos números con una V entre ellos suman 5.
       *[other] Dos números con una X entre ellos suman 10.
    }
sudoku_rule_no_difference =
    { $by ->
        [1] Dos vecinos sin punto entre ellos nunca son consecutivos.
       *[other] Dos vecinos sin punto entre ellos nunca difieren en { $by }.
    }
sudoku_rule_no_ratio =
    { $by ->
        [2] De dos vecinos sin punto entre ellos, ninguno es el doble del otro.
       *[other] De dos vecinos sin punto entre ellos, ninguno es { $by } veces el otro.
    }
sudoku_rule_no_sum = Dos vecinos sin X ni V entre ellos nunca suman { $sum }.
sudoku_rule_anti_knight = Las casillas a un salto de caballo llevan números distintos.
sudoku_rule_anti_king = Las casillas que se tocan por una esquina llevan números distintos.
sudoku_rule_odd = Una casilla con un círculo gris lleva un número impar.
sudoku_rule_even = Una casilla con un cuadrado gris lleva un número par.

sudoku_family_killer = Killer
sudoku_technique_cage_combinations = Combinaciones de jaula
sudoku_idea_cage_combinations = Solo unos pocos grupos de números distintos dan la suma de una jaula: 4 en dos casillas es 1+3, y 23 en tres es 6+8+9. Enumera los que aún encajan. El candidato que ninguno pueda usar se elimina.
sudoku_technique_cage_digit = Número obligado
sudoku_idea_cage_digit = Si todas las combinaciones de una jaula tienen un mismo número, la jaula debe contenerlo, y se elimina de toda casilla que vea todos sus lugares en ella. También vale al revés: si en una fila, columna o caja un número solo cabe dentro de una jaula, se eliminan las combinaciones de esa jaula que no lo tengan.
sudoku_technique_cage_clash = Choque de jaulas
sudoku_idea_cage_clash = Una combinación no puede ser correcta si usa todos los números que admite una casilla cercana, o si arruina todas las combinaciones de una jaula cercana. Junto a una jaula de suma 5, que es 1+4 o 2+3, una de suma 6 en la misma fila no puede ser 2+4.
sudoku_technique_rule_of_45 = Regla del 45
sudoku_idea_rule_of_45 = Cada fila, columna y caja suma 45. Suma las jaulas que tiene dentro: las casillas restantes, sus interiores, dan lo que falta. O suma las jaulas que la cubren: las casillas que sobresalen, sus exteriores, dan lo que sobra.
sudoku_technique_innies_and_outies = Interiores y exteriores
sudoku_idea_innies_and_outies = La regla del 45 en varias filas, columnas o cajas a la vez: dos suman 90, y tres, 135. Busca un borde que crucen pocas jaulas. Si sobran casillas a ambos lados, obtienes la diferencia entre ellas.
sudoku_family_other_variants = X, irregular y otras variantes
sudoku_technique_leftovers = Ley de los sobrantes
sudoku_idea_leftovers = Unas cuantas filas contienen los mismos números que otras tantas regiones. Al superponerlas, las casillas que solo están en las filas deben llevar los mismos números que las que solo están en las regiones. También vale con columnas.
sudoku_technique_diagonal = Intersección diagonal
sudoku_idea_diagonal = Una diagonal es una unidad, así que se cruza con las cajas igual que una fila. Sus casillas ven además su fila y su columna. Una casilla que, gracias a una diagonal, ve todos los lugares de un número en alguna unidad no puede llevar ese número.
sudoku_technique_common_peers = Vecinas comunes
sudoku_idea_common_peers = Con regiones irregulares, jaulas o movimientos de ajedrez, una casilla puede ver todos los lugares de un número en una unidad sin compartir línea con todos. Vaya donde vaya el número en esa unidad, esa casilla no puede llevarlo.
sudoku_technique_direct_rule = Aplicar la regla
sudoku_idea_direct_rule = Termómetros, flechas, puntos y similares descartan números por sí solos. Por ejemplo, el bulbo de un termómetro de cuatro casillas es como mucho un 6. Vuelve a mirar la regla cada vez que una de sus casillas pierda un candidato.

sudoku_why_broken_rule = El { $digit } de { $cell } está mal, y ahí se incumple una regla. { $rule }
sudoku_why_rule =
    { $rule } { $count ->
        [one] Eso se aplica a { $cells }.
       *[other] Conserva solo los candidatos compatibles entre sí en { $cells }.
    }
sudoku_why_cage_last_cell = En { $cage } solo queda vacía { $cell }, y la diferencia hasta la suma es { $rest }.
sudoku_why_cage_ways = Con los candidatos que quedan, { $cage } solo puede ser { $ways }. Conserva lo que encaje.
sudoku_why_cage_rest = En { $cage }, { $cells } deben sumar { $rest }, que solo puede ser { $ways }. Conserva lo que encaje.
sudoku_why_cage_many_ways = En { $cage }, { $cells } deben sumar { $rest }. Aún lo logran { $count } combinaciones, y hay candidatos que ninguna puede usar.
sudoku_why_cage_holds =
    Todas las combinaciones que le quedan a { $cage } tienen el { $digit }, así que está en { $places }. Ninguna casilla que { $count ->
        [one] la vea
       *[other] las vea todas
    } puede ser { $digit }.
sudoku_why_cage_supplies = Todos los lugares del { $digit } en { $house } están en { $cage }. Así que la jaula contiene el { $digit }, y se descartan sus combinaciones sin { $digit }.
sudoku_why_cage_clash =
    Supón que las casillas vacías de { $cage } fueran { $ways }. { $count ->
        [one] Entonces no quedaría ningún número para { $cells }.
       *[other] Entonces { $cells } no podrían completar su propia jaula.
    } Así que no lo son.
sudoku_why_innies =
    Los números de { $houses } suman { $total }. Las jaulas y los números ya puestos ahí dan { $known }, así que { $count ->
        [one] { $cells } es { $rest }.
       *[other] { $cells } suman { $rest }.
    }
sudoku_why_outies =
    Los números de { $houses } suman { $total }. Las jaulas y los números que cubren esa zona dan { $known }, sin contar los ya puestos fuera de ella. Así que { $count ->
        [one] { $cells }, que sobresale, es { $rest }.
       *[other] { $cells }, que sobresalen, suman { $rest }.
    }
sudoku_why_innies_and_outies = Los números de { $houses } suman { $total }. Las jaulas y los números ya puestos dan { $known }, sin { $innies } (dentro) y con { $outies } (fuera). Así que { $more } = { $less } + { $rest }.
sudoku_why_leftovers =
    { $count ->
        [one] Los números de { $lines } son los de la región que cubre su mayor parte.
       *[other] Los números de { $lines } son los de las { $count } regiones que cubren su mayor parte.
    } Así que lo que sobra dentro, { $innies }, tiene los mismos números que lo que sobresale, { $outies }.
sudoku_why_diagonal = El { $digit } de { $house } está en { $places }. Una diagonal contiene cada número una vez, como una fila, así que ninguna casilla que las vea todas puede ser { $digit }.
sudoku_why_common_peers = El { $digit } de { $house } está en { $places }. Con las reglas de este sudoku, hay otras casillas que las ven todas y por eso no pueden ser { $digit }.

sudoku_variant_unknown_rules =
    { $count ->
        [one] Este sudoku tiene una regla que Triptych no conoce: { $names }. Sin ella, sería otro sudoku.
       *[other] Este sudoku tiene reglas que Triptych no conoce: { $names }. Sin ellas, sería otro sudoku.
    }
sudoku_variant_size = Este sudoku es de { $size }×{ $size }. Triptych solo admite 9×9.
sudoku_variant_needs_server = Es un enlace corto: su sudoku está en el servidor de { $host }, y Triptych funciona sin conexión. Usa el enlace largo, que contiene «fpuzzles» o «?load=», o el archivo f-puzzles del sudoku.
sudoku_variant_drawing_only = Este enlace usa el formato propio de SudokuPad (scl, ctc o scf), que guarda un dibujo y no sus reglas. Usa el enlace o el archivo f-puzzles del sudoku.
sudoku_variant_damaged_link = El sudoku de este enlace está cortado o dañado. Copia de nuevo el enlace entero.
sudoku_variant_broken_json = Este JSON de f-puzzles está cortado o dañado en su línea { $line }, columna { $column }.
sudoku_variant_bad_value = No se puede usar la entrada { $place } de «{ $field }»: { $value }
sudoku_variant_bad_grid = El campo «grid» de este sudoku no tiene nueve filas de nueve casillas.
sudoku_variant_bad_regions = Este sudoku no tiene nueve regiones de nueve casillas.
sudoku_variant_too_long = Este sudoku supera el límite de { $kilobytes } KB de texto.
sudoku_variant_too_many_constraints = Este sudoku supera el límite de { $limit } restricciones.
sudoku_variant_too_many_decorations = Este sudoku supera el límite de { $limit } líneas y figuras dibujadas.
sudoku_variant_out_of_effort = El solucionador llegó a su límite de cálculo sin poder determinar si este sudoku tiene solución única.
sudoku_variant_no_solution = No hay forma de llenar este tablero cumpliendo todas sus reglas.
sudoku_variant_no_solution_as_known = No hay forma de llenar este tablero cumpliendo sus reglas tal como las entiende Triptych. Puede que su texto les dé otro sentido.
sudoku_variant_several_solutions = Las reglas de este sudoku permiten más de una solución.
sudoku_variant_several_as_known = Las reglas que Triptych conoce permiten más de una solución. Parece que el sudoku indica otra regla solo en su texto o su dibujo.
sudoku_variant_overruled = La solución del autor incumple las reglas tal como las entiende Triptych, así que su texto debe de darles otro sentido.
