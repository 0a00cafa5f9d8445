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
    en: "Usage: {command} <name>, with one of: {names}",
    es: "Uso: {command} <nombre>, con uno de: {names}",
    pt: "Uso: {command} <nome>, com um destes: {names}",
    tr: "Kullanım: {command} <isim>, şunlardan biriyle: {names}",
  },
  whichMap: {
    en: "That fits more than one stadium: {names}",
    es: "Coincide con más de un estadio: {names}",
    pt: "Isso serve para mais de um estádio: {names}",
    tr: "Birden çok sahaya uyuyor: {names}",
  },
  mapVotes: {
    en: "Votes for {map}: {votes} of {needed}. To agree, type !votemap {map}",
    es: "Votos por {map}: {votes} de {needed}. Para apoyar: !votemap {map}",
    pt: "Votos em {map}: {votes} de {needed}. Para apoiar: !votemap {map}",
    tr: "{map} için oylar: {votes}/{needed}. Katılmak için: !votemap {map}",
  },
  mapVoted: {
    en: "By vote, the next match is on {map}.",
    es: "Por votación, el próximo partido se juega en {map}.",
    pt: "Por votação, a próxima partida será em {map}.",
    tr: "Oylama sonucu sonraki maçın sahası: {map}.",
  },
  votedAlready: {
    en: "You voted a moment ago. You can vote again in two minutes.",
    es: "Votaste hace un momento. Podrás votar de nuevo en dos minutos.",
    pt: "Você votou há pouco. Pode votar de novo em dois minutos.",
    tr: "Az önce oy verdin. İki dakika sonra yeniden verebilirsin.",
  },
  staffChoose: {
    en: "The staff choose the stadium here.",
    es: "Aquí el estadio lo elige el staff.",
    pt: "Aqui a staff escolhe o estádio.",
    tr: "Burada sahayı yetkililer seçer.",
  },
  votemapHelp: {
    en: "Votes for the next match's stadium.",
    es: "Vota por el estadio del próximo partido.",
    pt: "Vota no estádio da próxima partida.",
    tr: "Sonraki maçın sahası için oy verir.",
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
