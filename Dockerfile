# docs/hosting.md says how to run this.
FROM python:3.11-slim

COPY . /source
RUN pip install --no-cache-dir --constraint /source/constraints.txt /source \
    && useradd --system cutcard \
    && install -d -o cutcard -m 700 /data

USER cutcard
WORKDIR /data
VOLUME /data
ENTRYPOINT ["cutcard"]
CMD ["run"]
