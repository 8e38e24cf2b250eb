//! tmp
use std::time::Instant;
use tilestar_puzzle::*;
use tilestar_solver::*;
fn main() {
    let a: Vec<String> = std::env::args().collect();
    let shape: Shape = a[1].parse().unwrap();
    let n: usize = a[2].parse().unwrap();
    let goal = Goal::named(&std::env::var("GOAL").unwrap_or("first".into())).unwrap().board(shape);
    let mut r = Random::new(5);
    let ps: Vec<_> = (0..n).map(|_| Puzzle::new(r.board(&goal), goal.clone()).unwrap()).collect();
    let ev = |k: &str, d: usize| std::env::var(k).map_or(d, |v| v.parse().unwrap());
    let s = Solver::new(Settings { threads: ev("T", 1), cache: Some(Cache::new("/tmp/w/cache")), instructions: InstructionSet::available()[ev("ISA", 0)], memory_limit: 4<<30, ..Default::default() });
    let i = Interrupt::default();
    let t = Instant::now();
    if a.len() > 3 { s.prepare(&goal, &Unlimited).unwrap(); }
    s.solve(&Puzzle::new(goal.clone(), goal.clone()).unwrap(), &Deadline::new(None, &i), 0);
    let setup = t.elapsed();
    let t = Instant::now();
    let (mut g, mut l, mut v) = (0, 0, vec![]);
    for (k, p) in ps.iter().enumerate() { let o = s.solve(p, &Deadline::new(None, &i), n - k); g += o.generated; l += o.lower_bound; v.push(o.generated); }
    v.sort();
    let e = t.elapsed();
    println!("setup {setup:.1?} search {e:.1?} moves {l} mean nodes {} median {} ns/node {:.2}", g / n as u64, v[n/2], e.as_nanos() as f64 / g as f64);
}
