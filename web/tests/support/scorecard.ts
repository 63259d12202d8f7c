interface Card {
  wins: number;
  draws: number;
  losses: number;
  byes: number;
  points: number;
}

/** A test's own count of the results that it brought about, to hold the standings against. */
export class Scorecard {
  private readonly cards: Map<string, Card>;

  constructor(
    names: string[],
    private readonly worth: { win: number; draw?: number; bye?: number },
  ) {
    this.cards = new Map(
      names.map((name) => [name, { wins: 0, draws: 0, losses: 0, byes: 0, points: 0 }]),
    );
  }

  of(name: string) {
    const card = this.cards.get(name);
    if (!card) throw new Error(`${name} is not at this party`);
    return card;
  }

  win(winner: string, loser: string) {
    this.of(winner).wins += 1;
    this.of(winner).points += this.worth.win;
    this.of(loser).losses += 1;
  }

  draw(...names: string[]) {
    for (const name of names) {
      this.of(name).draws += 1;
      this.of(name).points += this.worth.draw ?? 0;
    }
  }

  bye(name: string) {
    this.of(name).byes += 1;
    this.of(name).points += this.worth.bye ?? 0;
  }

  /** A line for each guest, in the order of the alphabet. */
  lines(describe: (card: Card) => string) {
    return [...this.cards].map(([name, card]) => `${name} ${describe(card)}`).sort();
  }
}
