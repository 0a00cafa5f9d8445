import { defineMessages } from "../../room/plugin.ts";

export const messages = defineMessages("setup", {
  map: { en: "Stadium", es: "Estadio", pt: "Estádio", tr: "Saha" },
  size: { en: "Team size", es: "Tamaño de equipo", pt: "Tamanho do time", tr: "Takım boyutu" },
  mode: { en: "Mode", es: "Modo", pt: "Modo", tr: "Mod" },
  now: { en: "{setting}: {value}.", es: "{setting}: {value}.", pt: "{setting}: {value}.", tr: "{setting}: {value}." },
  nextMatch: {
    en: "{setting}: {value}, from the next match. A moderator's !rr starts it now.",
    es: "{setting}: {value}, desde el próximo partido. Un moderador lo empieza ya con !rr.",
    pt: "{setting}: {value}, a partir da próxima partida. Um moderador a inicia já com !rr.",
    tr: "{setting}: {value}, sonraki maçtan itibaren. Moderatör !rr ile hemen başlatır.",
  },
  maps: {
    en: "Usage: !map <name>, with one of: {names}",
    es: "Uso: !map <nombre>, con uno de: {names}",
    pt: "Uso: !map <nome>, com um destes: {names}",
    tr: "Kullanım: !map <isim>, şunlardan biriyle: {names}",
  },
  mapHelp: {
    en: "Sets the stadium; auto goes by head count.",
    es: "Elige el estadio; auto va según los jugadores.",
    pt: "Escolhe o estádio; auto segue o número de jogadores.",
    tr: "Sahayı seçer; auto oyuncu sayısına göre seçer.",
  },
  sizeHelp: {
    en: "Sets the number of players a side.",
    es: "Fija los jugadores por equipo.",
    pt: "Define os jogadores por time.",
    tr: "Takım başına oyuncu sayısını ayarlar.",
  },
  modeHelp: {
    en: "Sets the game, or how teams are made.",
    es: "Elige el juego, o cómo se arman los equipos.",
    pt: "Escolhe o jogo, ou como os times são formados.",
    tr: "Oyunu ya da takımların nasıl kurulacağını seçer.",
  },
});
