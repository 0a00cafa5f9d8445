import { defineMessages } from "../../room/plugin.ts";

export const messages = defineMessages("realSoccer", {
  addedTime: {
    en: "⏱️ Added time: {time}",
    es: "⏱️ Tiempo añadido: {time}",
    pt: "⏱️ Acréscimos: {time}",
    tr: "⏱️ Uzatma: {time}",
  },
  refused: {
    en: 'Real Soccer is played on our own stadium, not on "{stadium}". {why}',
    es: 'El Real Soccer se juega en nuestro estadio, no en "{stadium}". {why}',
    pt: 'O Real Soccer é jogado no nosso estádio, não em "{stadium}". {why}',
    tr: 'Real Soccer "{stadium}" yerine kendi sahamızda oynanıyor. {why}',
  },
  noFile: {
    en: "The referee needs its file: put it in the stadiums or maps setting.",
    es: "El árbitro necesita su archivo: ponlo en el ajuste stadiums o maps.",
    pt: "O árbitro precisa do arquivo: coloque-o na configuração stadiums ou maps.",
    tr: "Hakeme sahanın dosyası gerekir: stadiums veya maps ayarına ekle.",
  },
  noGoals: {
    en: "It needs a ball to kick, red's goal on the left, and blue's goal facing it.",
    es: "Necesita una pelota, el arco rojo a la izquierda y el azul enfrente.",
    pt: "Ele precisa de uma bola, do gol vermelho à esquerda e do azul em frente.",
    tr: "Bir top, solda kırmızının kalesi ve karşısında mavinin kalesi gerekir.",
  },
  noLines: {
    en: "Its lines cannot be read from the file: give them in the pitchLines setting.",
    es: "Sus líneas no se pueden leer del archivo: indícalas en el ajuste pitchLines.",
    pt: "As linhas não podem ser lidas do arquivo: informe-as na configuração pitchLines.",
    tr: "Çizgileri dosyadan okunamıyor: pitchLines ayarında belirt.",
  },
  wrongLines: {
    en: "The lines in the pitchLines setting do not meet its goals. Measure them from the centre.",
    es: "Las líneas del ajuste pitchLines no coinciden con sus arcos. Mídelas desde el centro.",
    pt: "As linhas da configuração pitchLines não coincidem com os gols. Meça a partir do centro.",
    tr: "pitchLines ayarındaki çizgiler kalelere uymuyor. Merkezden ölç.",
  },
  walled: {
    en: "Its lines are walls, so the ball can never go out.",
    es: "Sus líneas son paredes: la pelota nunca puede salir.",
    pt: "As linhas são paredes: a bola nunca pode sair.",
    tr: "Çizgileri duvar, top hiç dışarı çıkamaz.",
  },
  noRoom: {
    en: "There is no room beside the pitch to take a throw-in.",
    es: "No hay espacio junto a la cancha para sacar un lateral.",
    pt: "Não há espaço ao lado do campo para cobrar um lateral.",
    tr: "Sahanın yanında taç atacak yer yok.",
  },
  tooManyDiscs: {
    en: "The referee needs 3 discs, and it has too few left of the game's 255.",
    es: "El árbitro necesita 3 discos, y le quedan muy pocos de los 255.",
    pt: "O árbitro precisa de 3 discos, e restam poucos dos 255.",
    tr: "Hakeme 3 disk gerekir, 255 diskten yeterince kalmamış.",
  },
});
