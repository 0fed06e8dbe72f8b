//! Sends sounds to whichever device the system has chosen at the moment.
//!
//! Bevy's audio opens a device once, and stays silent after that device has been unplugged.

use std::num::NonZero;
use std::sync::mpsc;
use std::thread;

use bevy::prelude::*;
use rodio::buffer::SamplesBuffer;
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, DeviceId, StreamError};
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

enum Request {
    Play {
        rate: NonZero<u32>,
        make_samples: Box<dyn FnOnce() -> Vec<f32> + Send>,
    },
    /// The output with this number has failed.
    Close(u64),
}

/// A thread plays the sounds, because opening a device can take longer than a frame.
#[derive(Resource)]
pub struct Speaker(mpsc::Sender<Request>);

impl Speaker {
    pub fn start() -> Self {
        let (sender, requests) = mpsc::channel();
        let failures = sender.clone();
        thread::spawn(move || serve(&requests, &failures));
        Self(sender)
    }

    /// Plays one channel of samples, of which `rate` make a second.
    pub fn play(
        &self,
        rate: NonZero<u32>,
        make_samples: impl FnOnce() -> Vec<f32> + Send + 'static,
    ) {
        // If the thread has died of a driver's fault, the game goes on in silence.
        let _ = self.0.send(Request::Play { rate, make_samples: Box::new(make_samples) });
    }
}

struct Output {
    /// Outputs are numbered, so that a late report of one failure does not close the next output.
    number: u64,
    device: Option<DeviceId>,
    sink: MixerDeviceSink,
}

fn serve(requests: &mpsc::Receiver<Request>, failures: &mpsc::Sender<Request>) {
    let mut output: Option<Output> = None;
    for (number, request) in (0..).zip(requests) {
        match request {
            Request::Close(failed) => drop(output.take_if(|open| open.number == failed)),
            Request::Play { rate, make_samples } => {
                let Some(chosen) = cpal::default_host().default_output_device() else { continue };
                output.take_if(|open| open.device != chosen.id().ok());
                if output.is_none() {
                    output = open(chosen, number, failures.clone());
                }
                if let Some(Output { sink, .. }) = &output {
                    sink.mixer().add(SamplesBuffer::new(NonZero::<u16>::MIN, rate, make_samples()));
                }
            }
        }
    }
}

fn open(device: cpal::Device, number: u64, failures: mpsc::Sender<Request>) -> Option<Output> {
    let id = device.id().ok();
    let report = move |error| {
        if !matches!(error, StreamError::BufferUnderrun) {
            let _ = failures.send(Request::Close(number));
        }
    };
    let builder = DeviceSinkBuilder::from_device(device).ok()?.with_error_callback(report);
    let mut sink = builder.open_sink_or_fallback().ok()?;
    sink.log_on_drop(false);
    Some(Output { number, device: id, sink })
}
