//! The host's calls, from their start until the plugin has both answered and returned.

use dsh_abi::{self as abi, Execute, Id, Status};
use dsh_tool::{CallError, Code, Progress, json};
use dsh_wire::{BlockHeader, ToHost};

use super::{Call, Callback, Data, Handler, Registration, State};

impl State {
    pub fn begin_call(&mut self, call: Id, id: Id) -> Option<(Execute, Data)> {
        self.last_call = call;
        if self.skipped.remove(&call) {
            return None;
        }
        let Some(Registration::Handler(Handler {
            retired: false,
            execute: Some(execute),
            data,
            calls,
            ..
        })) = self.registrations.get_mut(&id)
        else {
            let error = Code::UnknownTool.error("the tool was unregistered");
            self.send(&ToHost::Fail { call, error }, &[]);
            return None;
        };
        *calls += 1;
        self.calls.insert(call, Call { handler: id, ..Call::default() });
        self.executing = Some(call);
        Some((*execute, *data))
    }

    pub fn execute_returned(&mut self, call: Id) {
        self.executing = None;
        self.end_if_over(call);
    }

    pub(super) fn unanswered(&mut self, call: Id) -> Option<&mut Call> {
        self.calls.get_mut(&call).filter(|call| !call.answered)
    }

    pub fn complete(&mut self, call: Id, value: &[u8]) -> Status {
        match self.count_result(call, value.len()) {
            abi::OK => self.answer(call, &ToHost::Complete { call, whole: false }, value),
            refused => refused,
        }
    }

    pub fn fail(&mut self, call: Id, error: CallError) -> Status {
        self.answer(call, &ToHost::Fail { call, error }, &[])
    }

    /// Fails a call for something that the plugin handed over.
    pub fn reject(&mut self, call: Id, error: CallError) -> Status {
        match self.fail(call, error) {
            abi::OK => abi::INVALID,
            stale => stale,
        }
    }

    pub fn attach(&mut self, call: Id, media: String, bytes: &[u8]) -> Status {
        let status = self.count_result(call, bytes.len());
        if status == abi::OK {
            self.send(&ToHost::Content { call, block: BlockHeader::File { media } }, bytes);
        }
        status
    }

    pub fn progress(&mut self, call: Id, progress: Progress) -> Status {
        if self.unanswered(call).is_none() {
            return abi::STALE;
        }
        self.send(&ToHost::Progress { call, progress }, &[]);
        abi::OK
    }

    fn count_result(&mut self, id: Id, bytes: usize) -> Status {
        let Some(call) = self.unanswered(id) else { return abi::STALE };
        call.result_bytes = call.result_bytes.saturating_add(bytes);
        if call.result_bytes > self.max_result {
            return self.reject(id, json::too_large("a result", self.max_result));
        }
        abi::OK
    }

    fn answer(&mut self, id: Id, message: &ToHost, body: &[u8]) -> Status {
        let Some(call) = self.unanswered(id) else { return abi::STALE };
        call.answered = true;
        self.send(message, body);
        self.end_if_over(id);
        abi::OK
    }

    fn end_if_over(&mut self, id: Id) {
        if self.executing == Some(id) || self.unanswered(id).is_some() {
            return;
        }
        let Some(call) = self.calls.remove(&id) else { return };
        if call.cancelled {
            self.send(&ToHost::Ended { call: id }, &[]);
        }
        if let Some(Registration::Handler(handler)) = self.registrations.get_mut(&call.handler) {
            handler.calls -= 1;
            if handler.retired && handler.calls == 0 {
                self.dispose(call.handler);
            }
        }
    }

    pub fn is_cancelled(&mut self, call: Id) -> bool {
        self.unanswered(call).is_none_or(|call| call.cancelled)
    }

    /// A cancellation as the lifeline brings it, whatever the entry thread is doing.
    pub fn flag_cancelled(&mut self, id: Id) {
        if let Some(call) = self.calls.get_mut(&id) {
            call.cancelled = true;
        } else if id > self.last_call {
            self.skipped.insert(id);
            // Waiting behind a call that is still at work is no reason to be killed.
            if self.executing.is_some_and(|running| self.unanswered(running).is_some()) {
                self.send(&ToHost::Ended { call: id }, &[]);
            }
        }
    }

    /// The same cancellation, when the entry thread reaches it.
    pub fn cancel(&mut self, id: Id) {
        let Some(call) = self.calls.get_mut(&id) else {
            return self.send(&ToHost::Ended { call: id }, &[]);
        };
        call.cancelled = true;
        match self.registrations.get(&call.handler) {
            Some(&Registration::Handler(Handler { cancel: Some(cancel), data, .. })) => {
                self.enqueue(Callback::Cancel(cancel, data, id));
            }
            _ => self.send(&ToHost::Noticed { call: id }, &[]),
        }
    }
}
