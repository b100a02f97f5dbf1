# A home server: see "In a container" in docs/hosting.md.
ARG BASE=python:3.12-slim
FROM ${BASE}

COPY setup.cfg pyproject.toml README.md LICENSE /src/
COPY wordgames /src/wordgames
RUN python3 -m venv /opt/wordgames \
    && /opt/wordgames/bin/pip install --no-cache-dir /src \
    && rm -r /src \
    && useradd --system wordgames \
    && install -d -o wordgames /data

USER wordgames
ENV WORDGAMES_DATA=/data PATH=/opt/wordgames/bin:$PATH PYTHONUNBUFFERED=1
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["wordgames"]
CMD ["serve", "--lan"]
