//! A QuickJS runtime with one module loaded, and the watch that is kept on it.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use rquickjs::context::intrinsic::{Eval, Json, MapSet, Promise, RegExp, TypedArrays};
use rquickjs::{Context, Ctx, Module, Object, Persistent, Runtime, Value, qjs};

use super::Fault;
use super::heap::{Heap, Image, InHeap};
use super::scope::{self, Scope};

/// QuickJS asks whether to go on after this many steps, which are its jumps and calls.
pub const STEPS_PER_LOOK: u64 = 10_000;
/// So that an ordinary run never looks for cycles of garbage.
const GARBAGE: usize = 1 << 20;

/// No clock, no weak references and no proxies. The base objects come by themselves.
type Builtins = (Eval, Json, MapSet, Promise, RegExp, TypedArrays);

/// QuickJS runs a chain of `filter`, `map` and their like without looking at the stack, so a long
/// one would end the process. It does look when it calls a function that is written in JavaScript.
const GUARD_ITERATORS: &str =
    "for (const example of [[].values().map(String), Iterator.from({ next() {} })]) {
    const shared = Object.getPrototypeOf(example);
    for (const name of ['next', 'return']) {
        const own = shared[name];
        shared[name] = function () { return own.call(this); };
    }
}
for (const name of ['concat', 'zip', 'zipKeyed']) delete Iterator[name];";

/// What one run may use.
#[derive(Debug, Clone, Copy)]
pub struct Budget {
    steps: u64,
    memory: usize,
    stack: usize,
    /// One step can be costly, such as sorting a long array.
    cpu_time: Duration,
}

impl Budget {
    pub const FIRST: Self = Self {
        steps: 5_000_000,
        memory: 16 << 20,
        stack: 512 << 10,
        cpu_time: Duration::from_secs(1),
    };

    /// For what has been run before. It must not fail on another machine, or in another release.
    /// The stack is the same, because a script can catch its overflow, and must do so again.
    pub const AGAIN: Self = Self {
        steps: 2 * Self::FIRST.steps,
        memory: 2 * Self::FIRST.memory,
        stack: Self::FIRST.stack,
        cpu_time: Duration::from_secs(5),
    };

    /// If that overruns, since another build may have had smaller frames.
    pub const DEEPER: Self = Self { stack: 2 * Self::FIRST.stack, ..Self::AGAIN };
}

/// What the present run has used.
pub(super) struct Watch {
    heap: Rc<Heap>,
    budget: Cell<Budget>,
    pub steps: Cell<u64>,
    has_interrupted: Cell<bool>,
}

impl Watch {
    fn begin(&self, ctx: &Ctx, budget: Budget) {
        self.budget.set(budget);
        self.steps.set(0);
        self.has_interrupted.set(false);
        self.heap.stopwatch.start(budget.cpu_time);
        // SAFETY: the context is alive, and so is its runtime.
        unsafe {
            let runtime = qjs::JS_GetRuntime(ctx.as_raw().as_ptr());
            qjs::JS_UpdateStackTop(runtime);
            qjs::JS_SetMaxStackSize(runtime, budget.stack as _);
        }
    }

    pub fn cpu_time(&self) -> Duration {
        self.heap.stopwatch.elapsed()
    }

    fn must_stop(&self, runtime: *mut qjs::JSRuntime) -> bool {
        self.steps.set(self.steps.get() + STEPS_PER_LOOK);
        self.heap.stopwatch.look();
        let must_stop = self.overrun().is_some();
        // Some built-ins, such as `new Promise`, swallow an interrupt. Then no call may begin.
        if self.has_interrupted.replace(must_stop) {
            // SAFETY: the runtime is alive, since it is the one that asks.
            unsafe { qjs::JS_SetMaxStackSize(runtime, 1) };
        }
        must_stop
    }

    fn overrun(&self) -> Option<String> {
        let Budget { steps, memory, cpu_time, .. } = self.budget.get();
        if self.heap.has_exceeded(memory) {
            Some(format!("it used more than {} MiB of memory", memory >> 20))
        } else if self.steps.get() > steps {
            Some(format!(
                "it took more than {} million steps; does a loop never end?",
                steps / 1_000_000
            ))
        } else {
            let is_late = self.heap.stopwatch.was_late();
            is_late.then(|| format!("it took more than {cpu_time:?}; does a loop never end?"))
        }
    }

    /// An overrun counts even if the script has caught the error that it caused.
    fn judge<T>(&self, answer: Result<T, Fault>) -> Result<T, Fault> {
        match self.overrun() {
            Some(message) => Err(Fault::overran(&message, answer.err())),
            None => answer,
        }
    }
}

pub(super) struct Machine {
    /// The module's default export, the means of chance and the prototype of plain objects. They
    /// must be dropped before the context.
    roots: [Persistent<Object<'static>>; 3],
    /// A run must not be the last to let go of this: that would free what lies outside the heap.
    _callback: Persistent<Value<'static>>,
    context: Context,
    watch: Rc<Watch>,
    loaded: Image,
}

impl Machine {
    pub fn load(file: &str, source: &str) -> Result<Self, Fault> {
        let no_memory = || Fault::nonsense("there is no memory to load it").in_file(file);
        let heap = Heap::new().ok_or_else(no_memory)?;
        let runtime = Runtime::new_with_alloc(InHeap(heap.clone())).map_err(|_| no_memory())?;
        let context = Context::custom::<Builtins>(&runtime).map_err(|_| no_memory())?;
        let watch = Rc::new(Watch {
            heap,
            budget: Budget::AGAIN.into(),
            steps: 0.into(),
            has_interrupted: false.into(),
        });
        let (looking, raw) = (watch.clone(), context.get_runtime_ptr());
        runtime.set_interrupt_handler(Some(Box::new(move || looking.must_stop(raw))));
        let loaded = context.with(|ctx| {
            watch.begin(&ctx, Budget::AGAIN);
            let caught = |error| Fault::caught(&ctx, error);
            let plain = strip_globals(&ctx).map_err(caught)?;
            let (tools, callback) = scope::means_of_chance(&ctx).map_err(caught)?;
            let export = watch.judge(evaluate(&ctx, file, source))?;
            let roots = [export, tools, plain].map(|root| Persistent::save(&ctx, root));
            Ok((roots, Persistent::save(&ctx, callback)))
        });
        let (roots, _callback) = loaded.map_err(|fault: Fault| fault.located_in(file))?;
        runtime.run_gc();
        runtime.set_gc_threshold(runtime.memory_usage().malloc_size as usize + GARBAGE);
        Ok(Self { roots, _callback, context, loaded: watch.heap.image(), watch })
    }

    /// Undoes all that has been run.
    pub fn rewind(&mut self) {
        // SAFETY: only this machine's fields point into the heap, as when the image was taken. No
        // value outlives a run, and a run makes no callback.
        unsafe { self.watch.heap.restore(&self.loaded) };
    }

    pub fn run<T: 'static>(
        &mut self,
        budget: Budget,
        work: impl for<'js> FnOnce(&Scope<'js>) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        self.context.with(|ctx| {
            self.watch.begin(&ctx, budget);
            let [export, tools, plain] = self
                .roots
                .clone()
                .map(|root| root.restore(&ctx).map_err(|error| Fault::caught(&ctx, error)));
            let watch = self.watch.clone();
            let scope = Scope { export: export?, tools: tools?, plain: plain?, watch, ctx };
            self.watch.judge(work(&scope))
        })
    }

    pub fn has_filled(&self, budget: Budget) -> bool {
        self.watch.heap.has_exceeded(budget.memory)
    }
}

impl Drop for Machine {
    /// QuickJS then has only a sound runtime to take apart.
    fn drop(&mut self) {
        self.rewind();
    }
}

/// Takes away what could differ between two runs or end the process, and gives the prototype of plain objects.
fn strip_globals<'js>(ctx: &Ctx<'js>) -> rquickjs::Result<Object<'js>> {
    let globals = ctx.globals();
    globals.get::<_, Object>("Math")?.remove("random")?;
    for name in ["Atomics", "SharedArrayBuffer", "queueMicrotask"] {
        globals.remove(name)?;
    }
    ctx.eval::<(), _>(GUARD_ITERATORS)?;
    globals.get::<_, Object>("Object")?.get("prototype")
}

fn evaluate<'js>(ctx: &Ctx<'js>, file: &str, source: &str) -> Result<Object<'js>, Fault> {
    let export = Module::declare(ctx.clone(), file, source).and_then(|module| {
        let (module, done) = module.eval()?;
        done.finish::<()>()?;
        module.get::<_, Value>("default")
    });
    let export = export.map_err(|error| Fault::caught(ctx, error))?.into_object();
    export.ok_or_else(|| Fault::nonsense("it must have `export default { … }`"))
}
