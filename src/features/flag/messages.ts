import type { PlacementFault } from "../../engine/flag/placement.ts";
import type { BySide } from "../../engine/team.ts";
import type { Vector } from "../../engine/vector.ts";

/** As it would be typed after `!flag`. */
const spot = ({ x, y }: Vector): string => `${Number(x.toFixed(2))} ${Number(y.toFixed(2))}`;

const en = {
  help: "Capture the flag: a captain places the flag at x y, or where he stands.",
  rules:
    "🚩 Carry the enemy flag into your half. In their half a touch sends you to jail, and a team-mate's touch frees you.\nHold kick to run. A runner cannot tag, and stops 8 m from an enemy in sight.",
  bot: "Bot",
  flags: { red: "red flag", blue: "blue flag" },
  yourFlag: (example: Vector, seconds: number) =>
    `You are the captain. Within ${seconds} s type !flag to plant your flag where you stand, or !flag ${spot(example)} (metres from the bottom left; the field is 500 × 250).`,
  captainPlaces: (captain: string) => `${captain} is placing your flag.`,
  notNow: "Flags are placed at the start of a capture-the-flag match.",
  notCaptain: "Only a captain places a flag.",
  alreadyPlaced: "Your flag is placed already.",
  faults: {
    edge: "A flag must be on the field, at least 1 m from its edge.",
    centreLine: "A flag must be at least 1 m from the centre line.",
    enemySide: "A flag must be in your own half.",
    jail: "A flag must be at least 1 m from the jail.",
    start: "A flag must be at least 25 m from every starting position.",
  } satisfies Record<PlacementFault, string>,
  tryAgain: (seconds: number) => `Try again within ${seconds} s.`,
  placed: (flag: Vector) => `Your flag goes to ${spot(flag)}. Nobody sees it until both are placed.`,
  flagsDown: ({ red, blue }: BySide<Vector>) => `🚩 Go! The red flag is at ${spot(red)}, the blue at ${spot(blue)}.`,
  flagsStay: ({ red, blue }: BySide<Vector>) =>
    `For this match the red flag stays at ${spot(red)}, the blue at ${spot(blue)}.`,
  tagged: (by: string, name: string) => `🔒 ${by} tags ${name}.`,
  released: (by: string, name: string) => `🔓 ${by} frees ${name}.`,
  taken: (by: string, flag: string) => `${by} has the ${flag}!`,
  returned: (flag: string) => `The ${flag} is back home.`,
  captured: (by: string) => `🚩 ${by} captures the flag!`,
  allJailed: (side: string) => `🔒 All of ${side} is in jail!`,
};

const es: typeof en = {
  help: "Captura la bandera: el capitán coloca la bandera en x y, o donde está.",
  rules:
    "🚩 Lleva la bandera rival a tu mitad. En su mitad, un toque te manda a la cárcel, y el toque de un compañero te libera.\nMantén patear para correr. Quien corre no puede atrapar, y se detiene a 8 m de un rival a la vista.",
  bot: "Bot",
  flags: { red: "bandera roja", blue: "bandera azul" },
  yourFlag: (example, seconds) =>
    `Eres el capitán. Tienes ${seconds} s: escribe !flag para plantar tu bandera donde estás, o !flag ${spot(example)} (metros desde abajo a la izquierda; el campo mide 500 × 250).`,
  captainPlaces: (captain) => `${captain} está colocando la bandera de tu equipo.`,
  notNow: "Las banderas se colocan al empezar un partido de captura la bandera.",
  notCaptain: "Solo el capitán coloca la bandera.",
  alreadyPlaced: "Tu bandera ya está colocada.",
  faults: {
    edge: "La bandera debe estar en el campo, al menos a 1 m del borde.",
    centreLine: "La bandera debe estar al menos a 1 m de la línea central.",
    enemySide: "La bandera debe estar en tu propia mitad.",
    jail: "La bandera debe estar al menos a 1 m de la cárcel.",
    start: "La bandera debe estar al menos a 25 m de cada posición de salida.",
  },
  tryAgain: (seconds) => `Te quedan ${seconds} s para volver a intentarlo.`,
  placed: (flag) => `Tu bandera irá en ${spot(flag)}. Nadie la ve hasta que estén las dos.`,
  flagsDown: ({ red, blue }) => `🚩 ¡A jugar! La bandera roja está en ${spot(red)} y la azul en ${spot(blue)}.`,
  flagsStay: ({ red, blue }) => `En este partido la bandera roja queda en ${spot(red)} y la azul en ${spot(blue)}.`,
  tagged: (by, name) => `🔒 ${by} atrapa a ${name}.`,
  released: (by, name) => `🔓 ${by} libera a ${name}.`,
  taken: (by, flag) => `¡${by} tiene la ${flag}!`,
  returned: (flag) => `La ${flag} vuelve a su sitio.`,
  captured: (by) => `🚩 ¡${by} captura la bandera!`,
  allJailed: (side) => `🔒 ¡Todo el equipo ${side} está en la cárcel!`,
};

const pt: typeof en = {
  help: "Pique-bandeira: o capitão coloca a bandeira em x y, ou onde está.",
  rules:
    "🚩 Leve a bandeira adversária para a sua metade. Na metade deles, um toque manda você para a prisão, e o toque de um colega liberta.\nSegure o chute para correr. Quem corre não pega ninguém, e para a 8 m de um adversário à vista.",
  bot: "Bot",
  flags: { red: "bandeira vermelha", blue: "bandeira azul" },
  yourFlag: (example, seconds) =>
    `Você é o capitão. Em até ${seconds} s digite !flag para fincar a bandeira onde está, ou !flag ${spot(example)} (metros a partir do canto inferior esquerdo; o campo tem 500 × 250).`,
  captainPlaces: (captain) => `${captain} está colocando a bandeira do seu time.`,
  notNow: "As bandeiras são colocadas no início de uma partida de pique-bandeira.",
  notCaptain: "Só o capitão coloca a bandeira.",
  alreadyPlaced: "Sua bandeira já foi colocada.",
  faults: {
    edge: "A bandeira deve ficar no campo, a pelo menos 1 m da borda.",
    centreLine: "A bandeira deve ficar a pelo menos 1 m da linha central.",
    enemySide: "A bandeira deve ficar na sua própria metade.",
    jail: "A bandeira deve ficar a pelo menos 1 m da prisão.",
    start: "A bandeira deve ficar a pelo menos 25 m de cada posição inicial.",
  },
  tryAgain: (seconds) => `Tente de novo em até ${seconds} s.`,
  placed: (flag) => `Sua bandeira vai para ${spot(flag)}. Ninguém a vê até as duas serem colocadas.`,
  flagsDown: ({ red, blue }) => `🚩 Valendo! A bandeira vermelha está em ${spot(red)} e a azul em ${spot(blue)}.`,
  flagsStay: ({ red, blue }) => `Nesta partida a bandeira vermelha fica em ${spot(red)} e a azul em ${spot(blue)}.`,
  tagged: (by, name) => `🔒 ${by} pega ${name}.`,
  released: (by, name) => `🔓 ${by} liberta ${name}.`,
  taken: (by, flag) => `${by} está com a ${flag}!`,
  returned: (flag) => `A ${flag} voltou ao lugar.`,
  captured: (by) => `🚩 ${by} captura a bandeira!`,
  allJailed: (side) => `🔒 Todo o time ${side} está na prisão!`,
};

const tr: typeof en = {
  help: "Bayrak kapmaca: kaptan bayrağı x y noktasına ya da durduğu yere koyar.",
  rules:
    "🚩 Rakibin bayrağını kendi yarı sahana taşı. Onların yarısında sana dokunulursa hapse girersin; takım arkadaşın dokununca çıkarsın.\nKoşmak için şut tuşunu basılı tut. Koşan kimseyi yakalayamaz ve gördüğü rakibe 8 m kala durur.",
  bot: "Bot",
  flags: { red: "Kırmızı bayrak", blue: "Mavi bayrak" },
  yourFlag: (example, seconds) =>
    `Kaptan sensin. ${seconds} sn içinde bayrağı durduğun yere dikmek için !flag, ya da !flag ${spot(example)} yaz (sol alt köşeden metre; saha 500 × 250).`,
  captainPlaces: (captain) => `${captain} bayrağınızı yerleştiriyor.`,
  notNow: "Bayraklar, bayrak kapmaca maçının başında yerleştirilir.",
  notCaptain: "Bayrağı yalnızca kaptan yerleştirir.",
  alreadyPlaced: "Bayrağın zaten yerleştirildi.",
  faults: {
    edge: "Bayrak sahanın içinde, kenardan en az 1 m uzakta olmalı.",
    centreLine: "Bayrak orta çizgiden en az 1 m uzakta olmalı.",
    enemySide: "Bayrak kendi yarı sahanda olmalı.",
    jail: "Bayrak hapishaneden en az 1 m uzakta olmalı.",
    start: "Bayrak her başlangıç noktasından en az 25 m uzakta olmalı.",
  },
  tryAgain: (seconds) => `${seconds} sn içinde yeniden dene.`,
  placed: (flag) => `Bayrağının yeri: ${spot(flag)}. İki bayrak da yerleşene kadar kimse görmez.`,
  flagsDown: ({ red, blue }) => `🚩 Başla! Kırmızı bayrak: ${spot(red)}, mavi bayrak: ${spot(blue)}.`,
  flagsStay: ({ red, blue }) => `Bu maçta bayrakların yeri değişmez. Kırmızı: ${spot(red)}, mavi: ${spot(blue)}.`,
  tagged: (by, name) => `🔒 ${by}, ${name} adlı oyuncuyu yakaladı.`,
  released: (by, name) => `🔓 ${by}, ${name} adlı oyuncuyu kurtardı.`,
  taken: (by, flag) => `${flag} artık ${by} adlı oyuncuda!`,
  returned: (flag) => `${flag} yerine döndü.`,
  captured: (by) => `🚩 ${by} bayrağı kaçırdı!`,
  allJailed: (side) => `🔒 ${side} takımın tamamı hapiste!`,
};

export const flagMessages = { en, es, pt, tr };
