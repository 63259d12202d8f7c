/** A name may be a team's, such as “The room”, so it is always a sentence's subject. */
export const commentary = {
  'missed_win.1': 'Ooh! {name} had a win there',
  'missed_win.2': '{name} let a win slip by. It happens!',
  'missed_win.3': '{name} could have won. On we go!',

  'escape.1': 'Phew! {name} got away',
  'escape.2': '{name} slipped off the hook!',
  'escape.3': 'What an escape! {name} pulled level',

  'only_move.1': '{name} found the only safe move!',
  'only_move.2': 'Just one move held. {name} played it!',
  'only_move.3': '{name} threaded the needle!',

  'narrow_path.1': '{name} found one of just {count} safe moves',
  'narrow_path.2': 'Most moves lost there. {name} chose well!',
  'narrow_path.3': '{name} tiptoed past the traps',

  'block.1': '{name} blocked just in time!',
  'block.2': 'Nice try! {name} shut that door',
  'block.3': '{name} put a lid on that one',

  'sharp_block.1': '{name} saw that square coming!',
  'sharp_block.2': 'Sharp eyes! {name} stopped a sneaky square',
  'sharp_block.3': '{name} says: not that square!',

  'defense.1': '{name} found the only move {count} times running!',
  'defense.2': 'What a wall! {name} made {count} saves in a row',
  'defense.3': '{name} walked a tightrope for {count} moves',

  'big_square.1': 'Surprise! {name} had a big square',
  'big_square.2': 'A {count}×{count} square, hiding in plain sight!',
  'big_square.3': '{name} thinks big: {count}×{count}!',

  'tilted_square.1': 'Surprise! {name} had a tilted square',
  'tilted_square.2': 'Tilt your head: it’s a square!',
  'tilted_square.3': '{name} found a new angle!',

  'upset.1': 'An upset! {name} beat the favorite',
  'upset.2': '{name} toppled a giant!',
  'upset.3': '{name} tore up the script!',

  'streak_ended.1': '{other}’s great run ends at {count}',
  'streak_ended.2': '{name} stopped a run of {count} wins!',
  'streak_ended.3': '{other} had won {count} in a row. Until now!',

  'streak.1': '{name} has won {count} in a row!',
  'streak.2': '{name} is on fire: {count} in a row',
  'streak.3': 'That’s {count} running. Who can stop it?',

  'first_win.1': '{name} is on the scoreboard!',
  'first_win.2': '{name} kept at it, and it paid off!',
  'first_win.3': '{name} breaks through. Let’s hear it!',

  'comeback.1': 'What a comeback! {name} turned it around',
  'comeback.2': '{name} came back from the brink!',
  'comeback.3': '{name} never gave up, and won!',

  'quick_win.1': 'Lightning! {name} won without a slide',
  'quick_win.2': '{name} needed just four drops!',
  'quick_win.3': '{name} won while the salsa was fresh',

  'perfect_finish.1': '{name} finished with {count} perfect moves',
  'perfect_finish.2': '{name} had a win in {count}, and nailed it',
  'perfect_finish.3': 'Chef’s kiss! {name} ended on {count} flawless moves',

  'double_threat.1': '{name} had two ways to win at once',
  'double_threat.2': 'Double dip! {name} made two threats at once',
  'double_threat.3': 'Two threats, and nobody can block both',

  'so_close.1': 'So close! {name} was one move away',
  'so_close.2': 'A photo finish! {name} needed one more move',
  'so_close.3': '{name} nearly got there first!',

  'long_fight.1': 'What a fight: {count} moves!',
  'long_fight.2': 'A marathon of {count} moves. Snacks for both!',
  'long_fight.3': '{count} moves, and well fought on both sides',

  'graph.title': 'Who could force a win',
  'graph.from': '{name} first could at move {move}.',
  'graph.level': 'Nobody, from start to finish',

  'replay.turning': 'Where it turned',
  'replay.finish': 'The last moves',
  'replay.before': 'Watch this move…',
  'replay.winning': '{name} could force a win from here',
  'replay.level': 'From here, the game was level',
  'replay.last': 'The last moves, replayed',
  'replay.again': 'Watch again',
} as const;
