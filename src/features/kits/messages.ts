import { defineMessages } from "../../room/plugin.ts";

export const messages = defineMessages("kits", {
  worn: {
    en: "The teams wear {name}, until !kit auto.",
    es: "Los equipos visten {name}, hasta !kit auto.",
    pt: "Os times vestem {name}, até !kit auto.",
    tr: "Takımların forması !kit auto yazılana dek: {name}.",
  },
  auto: {
    en: "The room chooses the kits again, from the next match.",
    es: "La sala vuelve a elegir las camisetas, desde el próximo partido.",
    pt: "A sala volta a escolher os uniformes, a partir da próxima partida.",
    tr: "Sonraki maçtan itibaren formaları yine oda seçer.",
  },
  list: {
    en: "Type red's kit, then blue's: {names}. Or one name for both: {pairs}.",
    es: "Escribe la camiseta del rojo y luego la del azul: {names}. O un nombre para ambos: {pairs}.",
    pt: "Digite o uniforme do vermelho e depois o do azul: {names}. Ou um nome para os dois: {pairs}.",
    tr: "Önce kırmızının, sonra mavinin formasını yaz: {names}. Ya da ikisi için tek isim: {pairs}.",
  },
  noSuchKit: {
    en: "{kit} is no kit, so that team wears its plain colour. !kit lists the kits.",
    es: "{kit} no es una camiseta: ese equipo viste su color normal. !kit muestra las camisetas.",
    pt: "{kit} não é um uniforme: esse time veste sua cor normal. !kit mostra os uniformes.",
    tr: "{kit} bir forma değil, bu takım düz rengini giyiyor. !kit formaları listeler.",
  },
  kitHelp: {
    en: "Dresses the teams; with no name, lists the kits.",
    es: "Viste a los equipos; sin nombre, muestra las camisetas.",
    pt: "Veste os times; sem nome, mostra os uniformes.",
    tr: "Takımları giydirir; isim yoksa formaları listeler.",
  },
});
