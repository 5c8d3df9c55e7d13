"""Teaching simcord a webhook's `thread_id`, which it ignores."""

from dataclasses import replace

from simcord.http.routes import interactions

_find = interactions._incoming_webhook


def follow_thread_ids():
    def aimed(ctx):
        webhook = _find(ctx)
        return replace(webhook, channel_id=int(ctx.params.get("thread_id", webhook.channel_id)))

    interactions._incoming_webhook = aimed
