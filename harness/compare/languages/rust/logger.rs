/// What rewritten code calls. `common/sources.py` has the plan that it follows.
///
/// A bound on `T` would change what the compiler infers, so types are told apart by their names.
#[allow(warnings)]
mod harness_watch {
    // The crate may be `no_std`.
    extern crate std;
    use self::std::{any::type_name, format, fs, io::Write, prelude::v1::*, sync::Mutex, vec};

    #[derive(Default, Clone)]
    struct Point { count: i64, runs: i64, spent: usize, sum: f64, plans: [Option<Vec<String>>; 2], is_always_logged: bool, is_skipped: bool }
    struct State { limits: Vec<i64>, left: i64, points: Vec<Point>, log: fs::File, blocks: fs::File }
    static STATE: Mutex<Option<State>> = Mutex::new(None);

    fn path(name: &str) -> String { format!("{}/{}", std::env::var("HARNESS_WATCH").unwrap(), name) }

    fn with<R>(work: impl FnOnce(&mut State) -> R) -> R {
        work(STATE.lock().unwrap().get_or_insert_with(|| {
            let text = fs::read_to_string(path("limits")).unwrap();
            let limits: Vec<i64> = text.split_whitespace().map(|n| n.parse().unwrap()).collect();
            let opened = |name| fs::OpenOptions::new().append(true).create(true).open(path(name)).unwrap();
            let (left, points) = (if limits[2] < 0 { limits[1] } else { 0 }, vec![Point::default(); limits[0] as usize]);
            State { limits, left, points, log: opened("log-0"), blocks: opened("blocks-0") }
        }))
    }

    fn next(point: usize, which: usize) -> String {
        with(|state| {
            let own = &mut state.points[point];
            if own.plans[which].is_none() {
                let text = fs::read_to_string(path(&format!("{}.{}", point, ["step", "keeps"][which])));
                own.plans[which] = Some(text.unwrap_or_default().lines().rev().map(String::from).collect());
                own.is_always_logged = fs::metadata(path(&format!("{}.only", point))).is_ok();
            }
            own.plans[which].as_mut().unwrap().pop().unwrap_or_default()
        })
    }

    unsafe fn shown(name: &str, at: *const u8, spent: &mut usize) -> String {
        macro_rules! each { ($($kind:ty),*) => { $(
            let items: Option<&[$kind]> = if name == type_name::<Vec<$kind>>() { Some(&*(at as *const Vec<$kind>)) }
                else if name == type_name::<&[$kind]>() || name == type_name::<&mut [$kind]>() { Some(*(at as *const &[$kind])) }
                else { None };
            if let Some(items) = items {
                *spent += items.len();
                if *spent > 10000 { return "[\"list\",0,null]".into(); }
                let texts: Vec<_> = items.iter().map(|n| shown(type_name::<$kind>(), n as *const $kind as _, spent)).collect();
                return format!("[\"list\",0,[{}]]", texts.join(","));
            })* } }
        macro_rules! plain { ($($kind:ty),*) => { $(
            if name == type_name::<$kind>() { return format!("{:?}", *(at as *const $kind)); })* } }
        let quoted = |text: &str| format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""));
        plain!(f64, bool, i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize);
        each!(f64, f32, i32, i64, u32, u64, usize, bool, String, &str, Vec<f64>, Vec<i32>, Vec<i64>, Vec<usize>);
        match name.strip_prefix("&mut ").or(name.strip_prefix('&')) {
            Some("str") => quoted(*(at as *const &str)),
            Some(inner) if !inner.starts_with('[') && !inner.starts_with("dyn") => shown(inner, *(at as *const *const u8), spent),
            _ if name == "f32" => format!("{:?}", *(at as *const f32) as f64),
            _ if name == "char" => quoted(&(*(at as *const char)).to_string()),
            _ if name == type_name::<String>() => quoted(&*(at as *const String)),
            _ => "[\"object\",0,null]".into(),
        }
    }

    pub fn part<T>(point: usize, value: T) -> T {
        log(point, type_name::<T>(), &value as *const T as _);
        value
    }

    #[inline(never)]
    fn log(point: usize, name: &str, at: *const u8) {
        with(|state| {
            state.points[point].runs += 1;
            if state.points[point].runs > state.limits[5] { return }
            if state.left > 0 || state.points[point].is_always_logged {
                let text = unsafe { shown(name, at, &mut state.points[point].spent) };
                state.log.write_all(format!("{},{},\n", point, text).as_bytes());
            }
            state.left -= 1;
            if state.left == 0 && state.limits[2] >= 0 { std::process::exit(0) }
        })
    }

    pub fn step<T>(point: usize, mut value: T) -> T {
        unsafe { take(point, type_name::<T>(), &mut value as *mut T as _) };
        value
    }

    #[inline(never)]
    unsafe fn take(point: usize, name: &str, at: *mut u8) {
        let (line, mut number) = (next(point, 0), 0.0);
        macro_rules! numbers { ($($kind:ty),*) => { $(if name == type_name::<$kind>() {
            let own = &mut *(at as *mut $kind);
            *own = line.parse().or(line.parse::<f64>().map(|n| n as $kind)).unwrap_or(*own);
            number = *own as f64;
        })* } }
        numbers!(f64, f32, i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize);
        if name == "bool" {
            *at = line.parse::<f64>().map_or(*at, |n| (n != 0.0) as u8);
            number = *at as f64;
        }
        log(point, name, at);
        with(|state| {
            let own = &mut state.points[point];
            own.count += 1;
            own.sum += number;
            let count = own.count;
            if count < 32 || count % ((1i64 << (63 - count.leading_zeros())) >> 8).max(32) == 0 {
                state.blocks.write_all(format!("{},{},{:?},\n", point, count, std::mem::take(&mut own.sum)).as_bytes());
            }
            if count > state.limits[4] { std::process::exit(1) }
            if point as i64 == state.limits[2] && count == state.limits[3] {
                let counts: Vec<i64> = state.points.iter().map(|each| each.count).collect();
                state.log.write_all(format!("-1,{:?},\n", counts).as_bytes());
                state.left = state.limits[1];
            }
        })
    }

    pub fn keeps(point: usize, _: i32) -> bool {
        let line = next(point, 1);
        with(|state| {
            let own = &mut state.points[point];
            own.is_skipped = if line.is_empty() { own.is_skipped } else { line == "0" };
            !own.is_skipped
        })
    }
}
